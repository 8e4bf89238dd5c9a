import { minify } from 'terser';
import type { Plugin } from 'vite';

/** Nearly all of the entry runs at once, so V8 should compile it off the main thread as it arrives. */
export const COMPILE_EAGERLY = '//# allFunctionsCalledOnLoad\n';

/** Parts of Lit whose value in an embed is known. One that no longer matches only costs its bytes. */
const KNOWN: [RegExp, string][] = [
  // Every browser that the elements run in has adopted style sheets, and nothing is hydrated.
  [/[\w$]+\.\w+(Polyfill|Hydrate)Support/g, 'undefined'],
  [/[\w$]+\.ShadowRoot&&.{0,160}?CSSStyleSheet\.prototype/g, 'true'],
  // Only its development build reads these lists of versions.
  [/\([\w$]+\.\w+Versions\?\?=\[\]\)\.push\(.{5,9}\)/g, 'undefined'],
  // No element uses decorators.
  [/Symbol\.metadata\?\?=.{0,60}?new WeakMap/g, 'null'],
  [/this\[Symbol\.metadata\]/g, 'null'],
  // No property is declared with `useDefault`.
  [/[\w$]+\.useDefault&&/g, 'false&&'],
  [/\{useDefault:([\w$]+),(reflect:.{0,30}?\)\{)/g, '{$2const $1=false;'],
  // No attribute holds JSON.
  [/case Object:case Array:[\w$=?:]+JSON\.stringify\([\w$]+\)/g, ''],
  [/case Object:case Array:try\{.{0,30}?\}catch.{0,20}?=null\}/g, ''],
  // No template is compiled ahead, and none is MathML.
  [/typeof [\w$]+==.number.(?=\?this\._\$AC\()/g, 'true'],
  [/[\w$]+===3\?.<\/?math>.:/g, ''],
  [/Error\(.invalid template strings array.\)/g, 'Error()'],
  // No value is bound to a whole element, or stands in a comment or in raw text such as a <style>.
  [/[\w$]+\.startsWith\([\w$]+\)(?=&&\([\w$]+\.push\(\{type:6)|[\w$]+\.type===6/g, 'false'],
  [/\([\w$]+=[\w$]+\.data\.indexOf\([\w$]+,[\w$]+\+1\)\)!==-1/g, 'false'],
  [/[\w$]+\.test\([\w$]+\.tagName\)/g, 'false'],
  // Its advice on misusing `css`, which nothing outside the embed can call.
  [/Error\(.{0,120}unsafeCSS.{0,100}?\.["`]\)/g, 'Error()'],
];

/** Names within Lit and its context, which nothing outside the one chunk that holds them uses. */
const PRIVATE_NAMES = new RegExp(
  '^(_\\$[A-Z].*|_\\$cssResult\\$|finalizeStyles|elementStyles|getPropertyOptions|enableUpdating|scheduleUpdate|' +
    'renderOptions|provided|unsubscribe|dispatchRequest|subscriptions|updateObservers|disposer|consumerHost|' +
    'addCallback|clearCallbacks|onContextRequest|onProviderRequest|attachListeners|' +
    'createProperty|getPropertyDescriptor|finalize|wrapped|ctor|renderBefore|creationScope|setConnected)$',
);

/** A second minifier, after the bundler's own, saves an embed another two percent. */
export const squeeze = (): Plugin => ({
  name: 'squeeze',
  async generateBundle(_options, bundle) {
    for (const chunk of Object.values(bundle)) {
      if (chunk.type !== 'chunk') continue;
      if (!chunk.isEntry && /\._\$A/.test(chunk.code)) {
        this.error(
          `${chunk.name} holds a directive of Lit's, whose private names are gone from the entry.`,
        );
      }
      if (!chunk.isEntry) continue;
      const settled = KNOWN.reduce((code, answer) => code.replace(...answer), chunk.code);
      const { code } = await minify(settled, {
        module: true,
        ecma: 2020,
        mangle: { properties: { regex: PRIVATE_NAMES } },
        compress: { passes: 3, unsafe: true },
      });
      chunk.code = COMPILE_EAGERLY + (code ?? chunk.code);
    }
  },
});
