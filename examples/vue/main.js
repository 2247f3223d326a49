import { createApp } from 'vue';
import Mastermind from './Mastermind.vue';

createApp(Mastermind).mount('#root');
