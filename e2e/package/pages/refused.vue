<script setup lang="ts">
import 'flipdeck/vue';
</script>

<template>
  <!-- @vue-expect-error A count is a number. -->
  <memory-game :time-limit="'long'" />
  <!-- @vue-expect-error A card needs a face. -->
  <memory-game :deck="{ cards: [{ match: 'dog' }] }" />
  <!-- @vue-expect-error A flip has no score. -->
  <memory-game @memory-flip="$event.detail.score" />
  <!-- @vue-expect-error There is no such mode. -->
  <picture-puzzle mode="jigsaw" />
  <!-- @vue-expect-error A change has no score. -->
  <card-table @table-change="$event.detail.score" />
  <!-- @vue-expect-error A round has results, and no score. -->
  <memory-race @race-end="$event.detail.score" />
</template>
