import { html } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { MemoryGame } from '../../../../components/memory/game.js';
import type { Membership } from '../../online.js';
import { titleBar } from '../../parts/title-bar.js';
import type { Place } from '../../place.js';
import { roomLink } from '../../routes.js';
import { styles } from '../../screens/game.styles.js';
import { shared } from '../../styles.js';
import { speaks } from '../../level.js';
import { StudioPart } from '../part.js';
import { ownServer, readServer, roomAt } from './server.js';

/** A game in a room, whose lobby offers the link to it. */
export class RoomScreen extends StudioPart {
  static override styles = [shared, styles];
  static override properties = { place: { attribute: false }, membership: { attribute: false } };

  declare place: Place;
  declare membership: Membership;

  protected override render(): unknown {
    const { strings, sound } = this.app;
    const { code, name } = this.membership;
    const { entry, level = {}, server } = this.place;
    const { pairs, preview, matched } = level as unknown as MemoryGame;
    const room = roomAt(readServer(server ?? '') ?? ownServer(), code) + (entry ? '' : '?guest');
    const link = new URL(location.pathname, location.href).href + roomLink(code, server);
    const title =
      this.renderRoot.querySelector('memory-game')?.deck?.title ??
      entry?.title ??
      strings.screens.online;
    return html`
      <div class="stage">
        <memory-game
          class="game"
          room=${room}
          player=${name}
          persist=${`room:${name}`}
          players="4"
          pairs=${ifDefined(pairs)}
          preview=${ifDefined(preview)}
          matched=${ifDefined(matched)}
          time-limit=${ifDefined(level['time-limit'])}
          ?relaxed=${!!level.relaxed}
          ?face-up=${!!level['face-up']}
          ?sides=${!!level.sides}
          ?sound=${sound}
          ?speak=${!!entry && speaks(entry.id)}
          .deck=${entry?.deck}
          @memory-start=${() => this.requestUpdate()}
        >
          <memory-status class="status" slot="status">${titleBar(title, strings)}</memory-status>
          <link-card slot="lobby" .url=${link} .subject=${title}></link-card>
        </memory-game>
      </div>
    `;
  }
}
