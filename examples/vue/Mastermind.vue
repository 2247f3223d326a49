<script setup>
import { createGame } from 'mastermind-machine';
import { formatStatus } from 'mastermind-machine/core';
import { onUnmounted, ref, shallowRef } from 'vue';

const seed = new URLSearchParams(location.search).get('seed') ?? undefined;
const game = createGame();
const view = shallowRef(game.getView());
onUnmounted(game.subscribe((next) => (view.value = next)));

const guess = ref('');
const refusal = ref('');

function show(result) {
  refusal.value = result.ok ? '' : result.error.message;
  if (result.ok) guess.value = '';
}
</script>

<template>
  <form @submit.prevent="show(game.guess(guess))">
    <h1>Mastermind in Vue</h1>
    <p>
      <button type="button" @click="show(game.start({ seed }))">New game</button>
      <button type="button" @click="show(game.resign())">Resign</button>
    </p>
    <ol>
      <li v-for="(turn, index) in view.turns" :key="index">
        {{ turn.guess }}: {{ turn.exact }} exact, {{ turn.inexact }} inexact
      </li>
    </ol>
    <label>Four of RBGWPY <input v-model="guess"></label>
    <button type="submit">Guess</button>
    <p role="status">{{ view.status === 'playing' ? `Guesses left: ${view.guessesLeft}` : formatStatus(view) }}</p>
    <p role="alert">{{ refusal }}</p>
  </form>
</template>
