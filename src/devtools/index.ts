// Benchmarking a cartridge in a page, and comparing the reports.
export { compareReports } from './benchmark/compare.ts';
export { type Comparison, parseReport, type Report } from './benchmark/report.ts';
export { type BenchmarkPlan, runBenchmark } from './benchmark/run.ts';
export { defineScene, type Ramp, type Scene } from './benchmark/scene.ts';
