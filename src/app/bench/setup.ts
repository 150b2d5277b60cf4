import type { Choice } from '../../devtools/benchmark/remote.ts';
import { type RendererPlan, SECONDS } from '../../devtools/benchmark/report.ts';
import { RENDERER_LABELS } from '../../devtools/benchmark/wording.ts';
import { type Child, el } from '../../runtime/ui/dom.ts';
import { DEFAULT_SCENES, RAMPS, SCENES } from './catalogue.ts';

const RENDERERS: Record<RendererPlan, string> = { auto: 'The faster one', ...RENDERER_LABELS, both: 'Both' };
const LENGTHS_SECONDS = [1, SECONDS.usual, 15, 60];

/** The form that chooses what to run. */
export function createSetup(onRun: (choice: Choice) => void, ...actions: Child[]): HTMLFormElement {
  const sceneBoxes = SCENES.map((scene) => el('input', { type: 'checkbox', checked: DEFAULT_SCENES.includes(scene) }));
  const rampBox = el('input', { type: 'checkbox' });
  const renderer = el(
    'select',
    { id: 'bench-renderer' },
    ...Object.entries(RENDERERS).map(([value, label]) => el('option', { value }, label)),
  );
  const length = el(
    'select',
    { id: 'bench-length' },
    ...LENGTHS_SECONDS.map((value) => el('option', { value, selected: value === SECONDS.usual }, `${value} s a scene`)),
  );
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    onRun({
      sceneIds: SCENES.filter((_, index) => sceneBoxes[index].checked).map(({ id }) => id),
      ramp: rampBox.checked,
      renderer: renderer.value as RendererPlan,
      seconds: Number(length.value),
    });
  };
  const chip = (box: HTMLElement, label: string): HTMLElement => el('label', { class: 'bench-chip' }, box, label);
  const field = (select: HTMLElement, label: string): HTMLElement =>
    el('p', { class: 'bench-field' }, el('label', { for: select.id }, label), select);
  const rampNames = RAMPS.map(({ name }) => name).join(', ');
  return el(
    'form',
    { submit },
    el(
      'fieldset',
      {},
      el('legend', {}, 'Scenes'),
      el('div', { class: 'row bench-chips' }, ...SCENES.map(({ name }, index) => chip(sceneBoxes[index], name))),
    ),
    el(
      'div',
      { class: 'bench-fields' },
      field(renderer, 'Renderer'),
      field(length, 'Length'),
      RAMPS.length > 0 &&
        el('fieldset', {}, el('legend', {}, 'Ramp'), chip(rampBox, `${rampNames} that runs smoothly`)),
    ),
    el('p', { class: 'row bench-actions' }, ...actions),
  );
}
