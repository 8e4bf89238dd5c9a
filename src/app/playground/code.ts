import { escape, openTag } from '../../markup/tags.js';
import type { Chosen, Option } from './tags.js';

const isNumber = ({ takesNumber }: Option, value: string) => takesNumber && isFinite(Number(value));

const attributesOf = (chosen: Chosen) =>
  Object.fromEntries([...chosen].map(([{ name }, value]) => [name, value]));

/** `app` is the address of a published app. Without one, the page has its own copy of the embeds. */
function asHtml(tag: string, chosen: Chosen, app = '') {
  const src = `${app}embed/${tag}.js`;
  return `${openTag('script', { type: 'module', src })}</script>

${openTag(tag, attributesOf(chosen))}</${tag}>`;
}

function asReact(tag: string, chosen: Chosen) {
  const props = [...chosen].map(([option, value]) => {
    if (option.kind === 'switch') return option.property;
    return `${option.property}=${isNumber(option, value) ? `{${Number(value)}}` : `"${escape(value)}"`}`;
  });
  return `import 'flipdeck/${tag}';
import 'flipdeck/react';

export default function Game() {
  return <${[tag, ...props].join(' ')} />;
}`;
}

function asVue(tag: string, chosen: Chosen) {
  const bound = [...chosen].map(([option, value]): [string, string] =>
    isNumber(option, value) ? [`:${option.name}`, String(Number(value))] : [option.name, value],
  );
  return `<script setup lang="ts">
import 'flipdeck/${tag}';
import 'flipdeck/vue';
</script>

<template>
  ${openTag(tag, Object.fromEntries(bound))}</${tag}>
</template>`;
}

/** For each kind of host, what puts a game with these options there. */
export const CODE = { HTML: asHtml, React: asReact, Vue: asVue };

/** What asks `flipdeck/pictures` about these words. */
export const suggestCode = (words: readonly string[], lang: string): string =>
  `import { suggest } from 'flipdeck/pictures';

const words = [${words.map((word) => JSON.stringify(word)).join(', ')}];
for (const word of words) {
  // [{ emoji, name, sure }], the best first
  console.log(word, await suggest(word, '${lang}'));
}`;
