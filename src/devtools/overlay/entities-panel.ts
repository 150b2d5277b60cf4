import { firstRow } from '../../ecs/entities.ts';
import { select } from '../../ecs/select.ts';
import type { Column, PoolRows } from '../../ecs/state/registry.ts';
import type { World } from '../../ecs/world.ts';
import type { Player } from '../../runtime/player/player.ts';
import { type Child, el, setText } from '../../runtime/ui/dom.ts';
import { formatNumber, type Panel } from './panel.ts';

/** Entities counted by component, and the components of the chosen one. */
export class EntitiesPanel implements Panel {
  readonly title = 'Entities';
  readonly startsOpen = true;
  readonly content: Child[];
  chosen = { entity: 0, row: 0 };
  private readonly player: Player;
  private readonly counts = el('pre');
  private readonly details = el('pre');
  private readonly idField: HTMLInputElement;

  constructor(player: Player, pickingSwitch: HTMLElement) {
    const input = (): void => {
      const entity = Math.floor(this.idField.valueAsNumber) || 0;
      this.chosen = { entity, row: firstRow(player.shown.world, entity) };
      player.redraw();
    };
    this.player = player;
    const keydown = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' && event.key !== 'Escape') return;
      event.stopPropagation();
      player.input.takeKeys();
    };
    this.idField = el('input', { type: 'number', min: 0, input, keydown });
    this.content = [this.counts, el('label', {}, 'Entity', this.idField), pickingSwitch, this.details];
  }

  choose(entity: number, row: number): void {
    this.chosen = { entity, row };
    this.idField.value = entity ? String(entity) : '';
  }

  update(): void {
    const world: World = this.player.shown.world;
    const { components, capacity, pools, ids } = world.registry;
    const counts = [...components].map(([name, component]) => [name, select(world, [component]).length] as const);
    const byComponent = counts.filter(([, count]) => count > 0).map((pair) => pair.join(' '));
    const runs = select(world, [world.Run]).filter((run) => !pools.some(({ entity }) => entity === run));
    const runRows = runs.reduce((rows, run) => rows + world.Run.count[run], 0);
    const lines = [
      `${ids.aliveCount} entities of ${capacity}${runRows > 0 ? `, with ${runRows} rows in runs` : ''}`,
      byComponent.join(', '),
      ...pools.map((pool) => `Pool ${pool.name}: ${pool.count} of ${pool.capacity}`),
    ];
    setText(this.counts, lines.join('\n'));
    setText(this.details, this.describeChosen(world));
  }

  private describeChosen({ registry }: World): string {
    const { entity, row } = this.chosen;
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
}

function describePoolRow({ name, count, fields }: PoolRows, index: number): string {
  if (index >= count) return `Pool ${name} has no index ${index} now.`;
  const values = Object.entries(fields).map(([field, column]) => ` ${field}=${formatNumber(column[index])}`);
  return `Pool ${name}, index ${index}${values.join('')}`;
}
