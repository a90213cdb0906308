<script setup lang="ts">
import { ref } from 'vue';

const maybe = ref<boolean>();
</script>

<template>
  <fortune-slots :register="maybe" />
</template>
