<script setup lang="ts">
import 'fliperama/color-guess';
import { ref } from 'vue';

const log = ref('');
</script>

<template>
  <color-guess seed="consumer" :choices="3" @game-end="log += `Score ${$event.detail.score}`" />
  <output>{{ log }}</output>
</template>
