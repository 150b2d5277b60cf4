// How the shell command drives the benchmark's page. Everything that crosses is plain data.
import type { RendererPlan, Report } from './report.ts';

export interface Choice {
  sceneIds: string[];
  ramp: boolean;
  renderer: RendererPlan;
  seconds: number;
}

export interface Remote {
  readonly scenes: readonly { id: string; byDefault: boolean }[];
  run(choice: Choice, onProgress?: (fraction: number, label: string) => void): Promise<Report>;
}

export interface RemoteWindow {
  bulwarkBench?: Remote;
}
