<script setup lang="ts">
import 'flipdeck/memory-race';
import 'flipdeck/vue';
import { ref } from 'vue';

const room = location.hash.slice(1);
const grades = ref('');
const count = ref(0);
const words = () => ({
  cards: ['a', 'b', 'c'].map((face) => ({ face, match: face.toUpperCase() })),
});
</script>

<template>
  <memory-race
    :room="room"
    :deck="words()"
    :time-limit="600"
    :teams="count > 1 ? undefined : 2"
    @race-change="count = $event.detail.players.length"
    @race-end="grades = $event.detail.results.map(({ grade }) => grade).join()"
  />
  <p>Grades: {{ grades }}</p>
</template>
