// `import 'flipdeck/vue'` teaches Vue 3's templates the tags. It defines none of them.
import type { HTMLAttributes, PublicProps } from 'vue';
import type { Games, Options, Tag } from './games.js';

type Pascal<Name extends string> = Name extends `${infer Word}-${infer Rest}`
  ? `${Capitalize<Word>}${Pascal<Rest>}`
  : Capitalize<Name>;

/** Vue checks `@memory-end` against the prop `onMemoryEnd`. */
type Listeners<Events> = {
  [Name in keyof Events & string as `on${Pascal<Name>}`]?: (event: Events[Name]) => void;
};

type Component<Element, Events> = new () => Element & {
  $props: HTMLAttributes & PublicProps & Options<Element> & Listeners<Events>;
};

type GameComponents = { [Name in Tag]: Component<Games[Name]['element'], Games[Name]['events']> };

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- This merges the two.
  interface GlobalComponents extends GameComponents {}
}
