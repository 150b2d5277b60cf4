/** By `WheelEvent.deltaMode`: pixels, lines and pages. */
const WHEEL_UNITS_PX = [1, 33, 400];

export const wheelPixels = ({ deltaY, deltaMode }: WheelEvent): number => deltaY * WHEEL_UNITS_PX[deltaMode];
