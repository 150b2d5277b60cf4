import { devRelay } from 'bulwark-engine/relay';
import { defineConfig } from 'vite';

export default defineConfig({
  // With relative paths, the build works from any folder of any host, such as itch.io or GitHub Pages.
  base: './',
  // Lets friends play online while you develop.
  plugins: [devRelay()],
});
