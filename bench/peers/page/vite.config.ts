import { defineConfig } from 'vite';
import { alias } from '../../../aliases.config.ts';

export default defineConfig({ resolve: { alias }, build: { target: 'es2022' } });
