/** Every exact function at thousands of points, as a digest of the bits for each. It uses nothing from outside itself. */
export function digestExactMaths(engine) {
  const random = new engine.Random(1);
  const upTo = (most) => (2 * random.fraction() - 1) * most;
  const curves = 'quad cubic quart quint sine circle expo back elastic bounce'.split(' ');
  const easing = () => [random.fraction(), curves[random.below(curves.length)]];
  const points = {
    sinDegrees: () => [upTo(1000)],
    cosDegrees: () => [upTo(1000)],
    atan2Degrees: () => [upTo(100), upTo(100)],
    vectorLength: () => [upTo(4096), upTo(4096)],
    power: () => [Math.abs(upTo(20)), [upTo(30), random.below(60) / 2 - 15][random.below(2)]],
    exponential: () => [upTo(740)],
    logarithm: () => [Math.abs(upTo(1e6) / upTo(1e6)), [undefined, 2, 10][random.below(3)]],
    easeIn: easing,
    easeOut: easing,
    easeInOut: easing,
  };
  const bits = new DataView(new ArrayBuffer(8));
  const digestOf = (name) => {
    let digest = 0n;
    for (let i = 0; i < 5000; i++) {
      bits.setFloat64(0, engine[name](...points[name]()));
      digest = BigInt.asUintN(64, digest * 1000003n + bits.getBigUint64(0));
    }
    return digest.toString(16);
  };
  return Object.fromEntries(Object.keys(points).map((name) => [name, digestOf(name)]));
}
