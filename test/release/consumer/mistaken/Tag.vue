<script setup lang="ts">
const show = (score: number) => score;
</script>

<template>
  <color-guess @game-end="show($event.detail.scroe)" />
</template>
