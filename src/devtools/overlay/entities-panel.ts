import { firstRow } from '../../ecs/entities.ts';
import { select } from '../../ecs/select.ts';
import type { Column, PoolRows } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Player } from '../../runtime/player/player.ts';
import { el, setText } from '../../runtime/ui/dom.ts';
import { formatNumber, type Panel } from './panel.ts';

type Chosen = { entity: number; row: number };

/** Entities counted by component, and the components of the chosen one. */
export function createEntitiesPanel(
  player: Player,
  pickingSwitch: HTMLElement,
): Panel & { readonly chosen: Chosen; choose(chosen?: Chosen): void } {
  const [counts, details] = [el('pre'), el('pre')];
  const chosen = { entity: 0, row: 0 };
  const input = (): void => {
    chosen.entity = Math.floor(idField.valueAsNumber) || 0;
    chosen.row = firstRow(player.shown.world, chosen.entity);
    player.redraw();
  };
  const keydown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.stopPropagation();
    player.input.takeKeys();
  };
  const idField: HTMLInputElement = el('input', { type: 'number', min: 0, input, keydown });
  return {
    content: [counts, el('label', {}, 'Entity', idField), pickingSwitch, details],
    chosen,
    choose({ entity, row } = { entity: 0, row: 0 }) {
      Object.assign(chosen, { entity, row });
      idField.value = entity ? String(entity) : '';
    },
    update() {
      setText(counts, describeCounts(player.shown.world));
      setText(details, describeChosen(player.shown.world, chosen));
    },
  };
}

function describeCounts(world: World): string {
  const { components, capacity, pools, ids } = world.registry;
  const counts = [...components].map(([name, component]) => [name, select(world, [component]).length] as const);
  const byComponent = counts.filter(([, count]) => count > 0).map((pair) => pair.join(' '));
  const runs = select(world, [world.Run]).filter((run) => !pools.some(({ entity }) => entity === run));
  const runRows = runs.reduce((rows, run) => rows + world.Run.count[run], 0);
  return [
    `${ids.aliveCount} entities of ${capacity}${runRows > 0 ? `, with ${runRows} rows in runs` : ''}`,
    byComponent.join(', '),
    ...pools.map((pool) => `Pool ${pool.name}: ${pool.count} of ${pool.capacity}`),
  ].join('\n');
}

function describeChosen({ registry }: World, { entity, row }: Chosen): string {
  if (entity === 0) return 'Click an entity to see its components.';
  if (!registry.alive[entity]) return `Entity ${entity} does not exist now.`;
  const lines = [`Entity ${entity}${row === entity ? '' : `, row ${row}`}`];
  for (const [name, { has, ...fields }] of registry.components) {
    if (!has[entity]) continue;
    const values = Object.entries(fields as Record<string, Column>).map(
      ([field, column]) => ` ${field}=${formatNumber(column[row < column.length ? row : entity])}`,
    );
    lines.push(name + values.join(''));
  }
  const pool = registry.pools.find((each) => each.entity === entity);
  if (pool) lines.push(describePoolRow(pool, row - pool.first));
  return lines.join('\n');
}

function describePoolRow({ name, count, fields }: PoolRows, index: number): string {
  if (index >= count) return `Pool ${name} has no index ${index} now.`;
  const values = Object.entries(fields).map(([field, column]) => ` ${field}=${formatNumber(column[index])}`);
  return `Pool ${name}, index ${index}${values.join('')}`;
}
