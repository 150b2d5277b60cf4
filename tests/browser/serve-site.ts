import { serve } from '../../lib/src/cli/serve.js';

export default async function serveSite() {
  const { address, server } = await serve('dist');
  process.env.BULWARK_SITE = address;
  return () => server.close();
}
