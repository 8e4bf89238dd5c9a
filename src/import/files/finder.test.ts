import { expect } from 'chai';
import { describe, it } from 'node:test';
import { finderOf } from './finder.js';

describe('finderOf', () => {
  const paths = `art/ember_drake.jpg,Fire-Ice.full.jpg,Jotun's Grunt@2x.png,011110001.jpg,152_Moss Elk.png,Owl.mp3,が.png`;
  const find = finderOf(paths.split(',').map((path) => ({ path })));

  for (const [name, path] of [
    ['Ember Drake', 'art/ember_drake.jpg'],
    ['Fire // Ice', 'Fire-Ice.full.jpg'],
    ['Jötun’s Grunt', "Jotun's Grunt@2x.png"],
    ['11110001', '011110001.jpg'],
    ['Moss Elk', '152_Moss Elk.png'],
    ['152', '152_Moss Elk.png'],
    ['Ember'],
    ['Owl'],
    ['か'],
    ['ember drake.png'],
  ]) {
    it(`finds ${path ?? 'nothing'} for ${name}`, () => expect(find(name)?.path).to.equal(path));
  }
});
