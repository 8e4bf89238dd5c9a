// `import 'flipdeck/react'` teaches React 19's JSX the tags. It defines none of them.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Games, Options, Tag } from './games.js';

/** React listens for the very name that follows `on`. */
type Listeners<Events> = {
  [Name in keyof Events & string as `on${Name}`]?: ((event: Events[Name]) => void) | undefined;
};

type Props<Element, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  Options<Element> &
  Listeners<Events>;

type GameElements = { [Name in Tag]: Props<Games[Name]['element'], Games[Name]['events']> };

declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares it as one.
  namespace JSX {
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- This merges the two.
    interface IntrinsicElements extends GameElements {}
  }
}
