import { html } from 'lit';
import { translate } from '../../locales/compiled/memory.js';
import { hasRooms, ownServer } from '../online/server.js';
import { titleBar } from '../parts/title-bar.js';
import { preference } from '../preferences.js';
import type { OpenScreen } from '../screen.js';
import './pin-form.js';

/** An app on a plain web host may know of a room server. */
async function raceServer() {
  const [own, other] = [ownServer(), preference('server')];
  return other && other !== own && !(await hasRooms(own)) ? other : own;
}

/** The race itself is played on its server's own page, as by a pupil who has scanned its code. */
export const open: OpenScreen = async (_address, app) => {
  const [server, translation] = await Promise.all([raceServer(), translate(app.strings.lang)]);
  const enter = ({ detail }: CustomEvent<string>) =>
    location.assign(`${server}r/${encodeURIComponent(detail)}`);
  return {
    render: ({ strings }) => html`
      <div class="page">
        ${titleBar(strings.join, strings)}
        <pin-form .server=${server} .strings=${translation} @race-found=${enter}></pin-form>
      </div>
    `,
  };
};
