import { html } from 'lit';
import { AppPart } from '../context.js';
import { speaks } from '../games/level.js';
import { keepRoom } from '../online/last-room.js';
import { forgetIfRefused, SEAT_KEY, type Room } from '../online/room.js';
import { soundButton } from '../parts/sound-button.js';
import { titleBar } from '../parts/title-bar.js';
import { styles } from '../play/screen.styles.js';
import { shared } from '../styles.js';
import { memoryStage } from './stage.js';

/** A memory game in a room, whose lobby offers the link to it. */
export class RoomScreen extends AppPart {
  static override styles = [shared, styles];
  static override properties = { room: { attribute: false } };

  declare room: Room;

  protected override render(): unknown {
    const { strings, sound, calm } = this.app;
    const { game, entry, level, membership, socket, invitation } = this.room;
    const title =
      this.renderRoot.querySelector('memory-game')?.deck?.title ??
      entry?.title ??
      strings.screens.online;
    const stage = memoryStage({
      entry,
      level: { ...level, players: '4', room: socket, player: membership.name },
      strings,
      persist: SEAT_KEY,
      sound,
      calm,
      speak: !!entry && speaks(entry.id),
      heading: titleBar(title, strings, undefined, soundButton(this, this.app)),
      actions: html`<link-card slot="lobby" .url=${invitation} .subject=${title}></link-card>`,
      onStart: () => {
        keepRoom(game, location.hash, membership);
        this.requestUpdate();
      },
    });
    return html`<div
      class="stage ${calm ? 'calm' : ''}"
      @memory-error=${() => forgetIfRefused(this.room)}
    >
      ${stage}
    </div>`;
  }
}
