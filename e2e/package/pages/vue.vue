<script setup lang="ts">
import 'flipdeck/card-table';
import 'flipdeck/memory-game';
import 'flipdeck/picture-puzzle';
import 'flipdeck/vue';
import { reactive, ref } from 'vue';

const heard = reactive<string[]>([]);
const isOther = ref(false);
const hear = ({ type }: Event, count: number) => heard.push(`${type} ${count}`);
const words = () =>
  reactive({
    cards: [
      { face: 'Hund', match: 'dog' },
      { face: 'Katze', match: 'cat' },
      { face: 1, match: 'one' },
    ],
  });
const pictures = () => ({ cards: [{ face: { image: 'scene:reef' } }] });
const cards = () => ({ cards: [{ face: 'Mountain', copies: 9 }] });
</script>

<template>
  <memory-game
    :deck="words()"
    :pairs="isOther ? undefined : 2"
    :face-up="isOther"
    sides
    @memory-start="hear($event, $event.detail.pairs)"
    @memory-flip="hear($event, $event.detail.index)"
    @memory-end="hear($event, $event.detail.moves)"
  />
  <picture-puzzle
    :deck="pictures()"
    :rows="2"
    :cols="3"
    seed="a"
    @puzzle-start="hear($event, $event.detail.rows)"
    @puzzle-move="hear($event, $event.detail.from)"
    @puzzle-end="hear($event, $event.detail.moves)"
  />
  <card-table
    :deck="cards()"
    :hand-limit="5"
    @table-start="hear($event, Number($event.detail.resumed))"
    @table-change="hear($event, $event.detail.number)"
  />
  <button @click="isOther = true">Other options</button>
  <ol>
    <li v-for="(line, index) of heard" :key="index">{{ line }}</li>
  </ol>
</template>
