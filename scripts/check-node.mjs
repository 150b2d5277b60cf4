// Stops on a Node that the build tools refuse. npm would leave out their native parts without a word.
const [major, minor] = process.versions.node.split('.').map(Number);

if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(
    `Bulwark cannot be built with Node ${process.versions.node}. It needs Node 20.19 or a later 20, or 22.12 or later. ` +
      'Install one of those, and run the same command again.',
  );
  process.exit(1);
}
