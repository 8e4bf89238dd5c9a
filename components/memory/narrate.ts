import type { SessionEvent, SessionView } from '../../src/play/memory.js';
import { phrase } from '../common/phrase.js';
import { faceName } from './face-name.js';
import type { Settings } from './settings.js';

/** What a screen reader says of these events. Of a change with none, it says the new phase. */
export function narrate(
  events: readonly SessionEvent[],
  { phase, found, pairs }: SessionView,
  { strings, lang }: Settings,
): Node[] {
  const ofPhase = phrase(strings[phase]);
  const said = events.flatMap((event) => {
    switch (event.type) {
      case 'flip':
        return phrase(`${faceName(event.face, strings)}.`, event.face.lang ?? lang);
      case 'match':
        return [phrase(strings.match(found, pairs)), phrase(event.pair.note, lang)];
      case 'mismatch':
        return phrase(strings.mismatch);
      case 'end':
        return phrase(
          `${strings[phase]}.${event.stars ? ` ${strings.score} ${event.score}.` : ''}`,
        );
      case 'start':
        return ofPhase;
    }
  });
  return said.length ? said : [ofPhase];
}
