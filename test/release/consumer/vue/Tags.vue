<!-- Type-checked, not run. -->
<script setup lang="ts">
import { ref } from 'vue';

const maybe = ref<boolean>();
const prize = ref<number>();
</script>

<template>
  <fortune-slots :register="maybe ?? true" topup="off" :remote="maybe" :prize="prize" />
  <fortune-slots :resolveSpin="async ({ spinId }) => ({ win: spinId.length > 0 })" />
  <fortune-slots />
</template>
