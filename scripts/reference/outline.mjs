// Turns a declaration into what the reference shows of it: a signature, members, and the types that those name.
import { commentBefore, declarationNamedBy, findDeclaration, typesNamedIn } from './declarations.mjs';

/** A base that is not among the `exported` declarations has no entry, so its members are listed as the heir's. */
export function outlineOf(declaration, exported) {
  const { node, file } = declaration;
  const bases = [];
  const members = membersOf(file, node, { exported, bases });
  const { body, ...head } = node;
  const named = [
    ...typesNamedIn(file, head),
    ...bases.filter((base) => exported.has(base)),
    ...members.flatMap((member) => member.nodes.flatMap((each) => typesNamedIn(member.file, each))),
  ];
  const isListed = (type) => type !== declaration && (exported.has(type) || !bases.includes(type));
  return {
    signature: signatureOf(declaration, members, bases, exported),
    members,
    types: [...new Set(named)].filter((type) => isListed(type) && !type.comment?.isIgnored),
  };
}

/** The whole declaration with its comments, for plain data. */
export function verbatim({ file, node }) {
  return tidy(file.source.slice(node.start, node.end));
}

function signatureOf({ file, node, name }, members, bases, exported) {
  const text = (from, to = from) => oneLine(file.source.slice(from.start, to.end));
  if (node.body) {
    const kind = node.type === 'ClassDeclaration' ? 'class' : 'interface';
    const shown = [
      ...bases.filter((base) => exported.has(base)).map((base) => base.name),
      ...[{ file, node }, ...bases.filter((base) => !exported.has(base))].flatMap(foreignBases),
    ];
    const extended = shown.length > 0 ? ` extends ${shown.join(', ')}` : '';
    return `${kind} ${name}${node.typeParameters ? text(node.typeParameters) : ''}${extended}`;
  }
  if (node.type === 'TSTypeAliasDeclaration' && members.length > 0) {
    return `type ${name}${node.typeParameters ? text(node.typeParameters) : ''}`;
  }
  return node.type === 'TSDeclareFunction' || node.type === 'TSTypeAliasDeclaration'
    ? text(node)
    : verbatim({ file, node });
}

function heritageOf(node) {
  return node.superClass ? [{ expression: node.superClass }] : (node.extends ?? []);
}

/** Such as Pixi's `Container`. */
function foreignBases({ file, node }) {
  return heritageOf(node)
    .filter(({ expression }) => !findDeclaration(file, expression.name))
    .map(({ expression, start, end }) => (start ? oneLine(file.source.slice(start, end)) : expression.name));
}

function membersOf(file, node, context) {
  const inherit = (reference) => {
    const base = declarationNamedBy(file, reference);
    if (!base) return [];
    if (context.exported.has(base)) {
      if (!reference.typeName) context.bases.push(base);
      // As in `Component<{ … }>`.
      return (reference.typeName ? (reference.typeArguments?.params ?? []) : []).flatMap((argument) =>
        membersOf(file, argument, context),
      );
    }
    const members = membersOf(base.file, base.node, context);
    if (members.length > 0 || base.node.body) context.bases.push(base);
    return members;
  };
  switch (node.type) {
    case 'ClassDeclaration':
    case 'TSInterfaceDeclaration': {
      const own = group(file, node.body.body);
      const inherited = heritageOf(node).flatMap(inherit);
      const hasConstructor = own.some(({ names }) => names.includes('constructor'));
      const kept = inherited.filter(({ names }) => !(hasConstructor && names.includes('constructor')));
      return [...own, ...kept];
    }
    case 'TSTypeAliasDeclaration':
      return membersOf(file, node.typeAnnotation, context);
    case 'TSIntersectionType':
      return node.types.flatMap((type) => membersOf(file, type, context));
    case 'TSTypeLiteral':
      return group(file, node.members);
    case 'TSTypeReference':
      return inherit(node);
    default:
      return [];
  }
}

/** A member without a comment shares that of the one before, if that names it, as with `x` and `y`. */
function group(file, nodes) {
  const groups = [];
  for (const node of nodes) {
    const name = node.key?.name ?? node.key?.value;
    const comment = commentBefore(file, node);
    const last = groups.at(-1);
    if (!name || ['private', 'protected'].includes(node.accessibility) || comment?.isIgnored) continue;
    const signature = oneLine(file.source.slice(node.start, node.end)).replace(/;$/, '');
    const shares = !comment && (last?.names.includes(name) || last?.comment?.text.includes(`\`${name}\``));
    if (!shares) groups.push({ file, comment, names: [], nodes: [], signatures: [] });
    groups.at(-1).names.push(name);
    groups.at(-1).nodes.push(node);
    groups.at(-1).signatures.push(signature);
  }
  return groups;
}

function oneLine(code) {
  return tidy(code.replace(/\/\*\*[\s\S]*?\*\//g, ''))
    .replace(/\s+/g, ' ')
    .replaceAll('; }', ' }');
}

function tidy(code) {
  return code.replace(/^declare /, '').replace(/import\(["'][^)]*\)\./g, '');
}
