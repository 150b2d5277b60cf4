// What the names in a function's text stand for. The language does not tell, but Node's inspector does.

export interface Closure {
  /** The variables around the function, from the nearest scope outwards. */
  readonly scopes: readonly object[];
  /** The text of its file, and of all the program's own files. */
  ownFile(): string;
  allFiles(): string[];
}

/** Gives nothing for a function of the engine or of a library. */
export type ClosureOf = (code: object) => Closure | undefined;

interface Remote {
  objectId: string;
  value: { scriptId: string };
}

interface Reply {
  result: Remote;
  scriptSource: string;
  internalProperties: { name: string; value: Remote }[];
}

interface Session {
  connect(): void;
  disconnect(): void;
  on(event: string, listener: (message: { params: { scriptId: string; url: string } }) => void): void;
  post(method: string, params: object, reply: (error: Error | null, reply: Reply) => void): void;
}

interface Host {
  process?: { features?: { inspector?: boolean }; getBuiltinModule?(name: string): { Session: new () => Session } };
}

/** The inspector runs code in the main global scope, which a test runner's sandbox shares only built-in modules with. */
const CARRIER = "process.getBuiltinModule('node:inspector').Session.bulwark";

/** Calls `read` with a way to look into closures. In a browser, every closure is empty. */
export function withClosures(read: (closureOf: ClosureOf) => void): void {
  const { process } = globalThis as Host;
  const Session = process?.features?.inspector && process.getBuiltinModule?.('node:inspector').Session;
  if (!Session) {
    read(() => ({ scopes: [], ownFile: () => '', allFiles: () => [] }));
    return;
  }
  const session = new Session();
  const carrier: { code?: object; scopes: { object: object }[] } = { scopes: [] };
  const urls = new Map<string, string>();

  // A session on its own thread replies before `post` returns.
  const post = (method: string, params = {}): Reply => {
    const replies: [Error | null, Reply][] = [];
    session.post(method, params, (...reply) => replies.push(reply));
    const [[error, reply]] = replies;
    if (error) throw error;
    return reply;
  };
  const inspect = (code: object): { script: string; scopes?: Remote } => {
    carrier.code = code;
    const { objectId } = post('Runtime.evaluate', { expression: `${CARRIER}.code` }).result;
    const { internalProperties } = post('Runtime.getProperties', { objectId, ownProperties: true });
    const find = (wanted: string) => internalProperties.find(({ name }) => name === wanted)?.value;
    return { script: find('[[FunctionLocation]]')?.value.scriptId ?? '', scopes: find('[[Scopes]]') };
  };

  session.connect();
  Reflect.set(Session, 'bulwark', carrier);
  try {
    session.on('Debugger.scriptParsed', ({ params }) => urls.set(params.scriptId, params.url));
    post('Debugger.enable');
    const engine = /^.*\/(?=timeline\/determinism\/)/.exec(urls.get(inspect(withClosures).script) ?? '')?.[0];
    const isOwn = (script: string): boolean => {
      const url = urls.get(script) ?? '';
      const isEngine = engine && url.startsWith(engine) && !url.startsWith(`${engine}games/`);
      return !isEngine && !/^node:|\bnode_modules\b/.test(url);
    };
    const textOf = (scriptId: string): string => post('Debugger.getScriptSource', { scriptId }).scriptSource;
    // What has no address is code such as the inspector's own expressions, which may have been collected.
    const files = [...urls].flatMap(([script, url]) => (url && isOwn(script) ? script : []));
    let texts: string[] | undefined;
    read((code) => {
      const { script, scopes } = inspect(code);
      if (!scopes || !isOwn(script)) return undefined;
      const functionDeclaration = `function () { ${CARRIER}.scopes = this; }`;
      post('Runtime.callFunctionOn', { objectId: scopes.objectId, functionDeclaration });
      return {
        // The last is the global object, whose getters load whole modules.
        scopes: Array.from(carrier.scopes, ({ object }) => object).slice(0, -1),
        ownFile: () => textOf(script),
        allFiles: () => (texts ??= files.map(textOf)),
      };
    });
  } finally {
    Reflect.deleteProperty(Session, 'bulwark');
    session.disconnect();
  }
}
