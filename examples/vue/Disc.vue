<script setup lang="ts">
import type { Peg } from 'mastermind-machine/board';

defineProps<{ peg: Peg | undefined }>();
</script>

<template>
  <span class="peg" :style="{ backgroundColor: peg?.color, color: peg?.ink }">{{ peg?.label }}</span>
</template>
