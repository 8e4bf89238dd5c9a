import type { ReactiveElement } from 'lit';
import { textOf, type Written } from '../options.js';

export type RoomHost = ReactiveElement & {
  readonly room?: Written;
  readonly player?: Written;
  readonly persist?: string;
};

/** By the markup, since the order in which two games load could swap their seats at a reload. */
export function placeOf(host: RoomHost): number {
  const seatsOf = ({ room, persist = '' }: RoomHost) =>
    `${textOf(room).replace(/\?.*/, '')} ${persist}`;
  const games = (host.getRootNode() as ParentNode).querySelectorAll<RoomHost>(host.localName);
  const alike = [...games].filter((game) => seatsOf(game) === seatsOf(host));
  return Math.max(0, alike.indexOf(host));
}
