;; Draws sprites four pixels at a time. The twins are the loops of blitter.ts and frame-painter.ts, and simd-board.ts has
;; the addresses. A lane that has nothing to draw holds 0, which leaves its pixel as it is. After a change, run `npm run kernels`.
(module
  (import "world" "memory" (memory 1))

  ;; Each entry of the queue is a place, a stamp and a shade. A stamp is its end, and then offsets with four pixels each.
  (func (export "stampAll") (param $entry i32) (param $end i32) (param $additive i32)
    (local $origin i32) (local $at i32) (local $stampEnd i32) (local $to i32) (local $isShaded i32)
    (local $even v128) (local $whole v128) (local $one v128) (local $evenShade v128) (local $oddShade v128)
    (local $top v128) (local $under v128) (local $share v128)
    (local.set $even (i16x8.splat (i32.const 255)))
    (local.set $whole (i16x8.splat (i32.const 256)))
    (local.set $one (i16x8.splat (i32.const 1)))
    (loop $sprites
      (local.set $origin (i32.load (local.get $entry)))
      (local.set $stampEnd (i32.load (local.tee $at (i32.load offset=4 (local.get $entry)))))
      (local.set $isShaded (i32.ne (i32.load offset=8 (local.get $entry)) (i32.const -1)))
      (local.set $top (v128.load32_splat offset=8 (local.get $entry)))
      (local.set $evenShade (i16x8.add (v128.and (local.get $top) (local.get $even)) (local.get $one)))
      (local.set $oddShade (i16x8.add (i16x8.shr_u (local.get $top) (i32.const 8)) (local.get $one)))
      (loop $vectors
        (local.set $under (v128.load (local.tee $to (i32.add (local.get $origin) (i32.load offset=4 (local.get $at))))))
        (local.set $top (v128.load offset=8 (local.get $at)))
        (if (local.get $isShaded)
          (then
            (local.set $top
              (v128.or (i16x8.shr_u (i16x8.mul (v128.and (local.get $top) (local.get $even)) (local.get $evenShade)) (i32.const 8))
                (v128.andnot (i16x8.mul (i16x8.shr_u (local.get $top) (i32.const 8)) (local.get $oddShade)) (local.get $even))))))
        (if (i32.eqz (local.get $additive))
          (then
            (local.set $share (i32x4.shr_u (local.get $top) (i32.const 24)))
            (local.set $share
              (i16x8.sub (local.get $whole) (v128.or (local.get $share) (i32x4.shl (local.get $share) (i32.const 16)))))
            (local.set $under
              (v128.or (i16x8.shr_u (i16x8.mul (v128.and (local.get $under) (local.get $even)) (local.get $share)) (i32.const 8))
                (v128.andnot (i16x8.mul (i16x8.shr_u (local.get $under) (i32.const 8)) (local.get $share)) (local.get $even))))))
        (v128.store (local.get $to) (i8x16.add_sat_u (local.get $top) (local.get $under)))
        (br_if $vectors (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 20))) (local.get $stampEnd))))
      (br_if $sprites (i32.lt_u (local.tee $entry (i32.add (local.get $entry) (i32.const 12))) (local.get $end)))))

  ;; Paints a box of the surface from a frame. `strides` and `size` each have two numbers of 16 bits, the one for across first.
  ;; Places in the frame have 16 bits of fraction. On each line only the columns from `enter` to `leave` along both axes are tried.
  (func (export "paint")
    (param $line i32) (param $stride i32) (param $wide i32) (param $high i32)
    (param $source i32) (param $strides i32) (param $size i32) (param $shade i32) (param $additive i32)
    (param $across i32) (param $down i32) (param $acrossStep i32) (param $downStep i32)
    (param $acrossLineStep i32) (param $downLineStep i32)
    (local $x i32) (local $end i32) (local $to i32)
    (local $even v128) (local $whole v128) (local $evenShade v128) (local $oddShade v128) (local $lanes v128)
    (local $steps v128) (local $edges v128) (local $edgeSteps v128) (local $isAlong v128)
    (local $acrosses v128) (local $downs v128) (local $places v128) (local $top v128) (local $under v128) (local $share v128)
    (local $wholeParts v128) (local $sources v128) (local $allStrides v128) (local $lasts v128)
    (local $acrossSteps v128) (local $downSteps v128)
    (local.set $wholeParts (i32x4.splat (i32.const 0xffff0000)))
    (local.set $sources (i32x4.splat (local.get $source)))
    (local.set $allStrides (i32x4.splat (local.get $strides)))
    (local.set $lasts (i32x4.splat (i32.sub (local.get $size) (i32.const 0x10001))))
    (local.set $acrossSteps (i32x4.splat (i32.shl (local.get $acrossStep) (i32.const 2))))
    (local.set $downSteps (i32x4.splat (i32.shl (local.get $downStep) (i32.const 2))))
    (local.set $even (i16x8.splat (i32.const 255)))
    (local.set $whole (i16x8.splat (i32.const 256)))
    (local.set $lanes (v128.const i32x4 0 1 2 3))
    (local.set $top (i32x4.splat (local.get $shade)))
    (local.set $evenShade (i16x8.add (v128.and (local.get $top) (local.get $even)) (i16x8.splat (i32.const 1))))
    (local.set $oddShade (i16x8.add (i16x8.shr_u (local.get $top) (i32.const 8)) (i16x8.splat (i32.const 1))))
    ;; The lanes are the columns at which a line enters the frame across and down, and the negatives of those where it leaves.
    (local.set $steps (call $pair (local.get $acrossStep) (local.get $downStep)))
    (local.set $edges
      (f32x4.mul (f32x4.splat (f32.const 65536))
        (call $pair (i32.and (local.get $size) (i32.const 0xffff)) (i32.shr_u (local.get $size) (i32.const 16)))))
    (local.set $edges
      (v128.and (local.get $edges) (v128.xor (f32x4.lt (local.get $steps) (v128.const f32x4 0 0 0 0)) (v128.const i32x4 0 0 -1 -1))))
    ;; A line that runs along an edge is not cut by it.
    (local.set $isAlong (f32x4.lt (f32x4.abs (local.get $steps)) (f32x4.splat (f32.const 1024))))
    (local.set $steps (f32x4.div (v128.const f32x4 1 1 -1 -1) (local.get $steps)))
    (local.set $edges
      (v128.bitselect (f32x4.splat (f32.const -1e6))
        (f32x4.mul (f32x4.sub (local.get $edges) (call $pair (local.get $across) (local.get $down))) (local.get $steps))
        (local.get $isAlong)))
    (local.set $edgeSteps
      (v128.andnot (f32x4.mul (call $pair (local.get $acrossLineStep) (local.get $downLineStep)) (local.get $steps))
        (local.get $isAlong)))
    (loop $lines
      (local.set $top
        (f32x4.pmax (local.get $edges)
          (i8x16.shuffle 4 5 6 7 0 1 2 3 12 13 14 15 8 9 10 11 (local.get $edges) (local.get $edges))))
      (local.set $top (i32x4.trunc_sat_f32x4_s (local.get $top)))
      (local.set $x (i32x4.extract_lane 0 (local.get $top)))
      (local.set $x (select (local.get $x) (i32.const 0) (i32.gt_s (local.get $x) (i32.const 0))))
      (local.set $end (i32.sub (i32.const 2) (i32x4.extract_lane 2 (local.get $top))))
      (local.set $end (select (local.get $end) (local.get $wide) (i32.lt_s (local.get $end) (local.get $wide))))
      (if (i32.lt_s (local.get $x) (local.get $end))
        (then
          (local.set $top (i32x4.add (i32x4.splat (local.get $x)) (local.get $lanes)))
          (local.set $acrosses
            (i32x4.add (i32x4.splat (local.get $across)) (i32x4.mul (local.get $top) (i32x4.splat (local.get $acrossStep)))))
          (local.set $downs
            (i32x4.add (i32x4.splat (local.get $down)) (i32x4.mul (local.get $top) (i32x4.splat (local.get $downStep)))))
          (loop $vectors
            (local.set $places
              (v128.or (i32x4.shr_u (local.get $acrosses) (i32.const 16)) (v128.and (local.get $downs) (local.get $wholeParts))))
            ;; What is outside reads address 0, which holds 0.
            (local.set $places
              (v128.and
                (i32x4.add (local.get $sources)
                  (i32x4.shl (i32x4.dot_i16x8_s (local.get $places) (local.get $allStrides)) (i32.const 2)))
                (i32x4.eq (local.get $places) (i16x8.min_u (local.get $places) (local.get $lasts)))))
            (if (i32.gt_s (i32.add (local.get $x) (i32.const 4)) (local.get $wide))
              (then
                (local.set $places
                  (v128.and (local.get $places)
                    (i32x4.gt_s (i32x4.splat (i32.sub (local.get $wide) (local.get $x))) (local.get $lanes))))))
            (local.set $top
              (v128.load32_lane 3 (i32x4.extract_lane 3 (local.get $places))
                (v128.load32_lane 2 (i32x4.extract_lane 2 (local.get $places))
                  (v128.load32_lane 1 (i32x4.extract_lane 1 (local.get $places))
                    (v128.load32_zero (i32x4.extract_lane 0 (local.get $places)))))))
            (local.set $under (v128.load (local.tee $to (i32.add (local.get $line) (i32.shl (local.get $x) (i32.const 2))))))
            (if (i32.ne (local.get $shade) (i32.const -1))
              (then
                (local.set $top
                  (v128.or (i16x8.shr_u (i16x8.mul (v128.and (local.get $top) (local.get $even)) (local.get $evenShade)) (i32.const 8))
                    (v128.andnot (i16x8.mul (i16x8.shr_u (local.get $top) (i32.const 8)) (local.get $oddShade)) (local.get $even))))))
            (if (i32.eqz (local.get $additive))
              (then
                (local.set $share (i32x4.shr_u (local.get $top) (i32.const 24)))
                (local.set $share
                  (i16x8.sub (local.get $whole) (v128.or (local.get $share) (i32x4.shl (local.get $share) (i32.const 16)))))
                (local.set $under
                  (v128.or (i16x8.shr_u (i16x8.mul (v128.and (local.get $under) (local.get $even)) (local.get $share)) (i32.const 8))
                    (v128.andnot (i16x8.mul (i16x8.shr_u (local.get $under) (i32.const 8)) (local.get $share)) (local.get $even))))))
            (v128.store (local.get $to) (i8x16.add_sat_u (local.get $top) (local.get $under)))
            (local.set $acrosses (i32x4.add (local.get $acrosses) (local.get $acrossSteps)))
            (local.set $downs (i32x4.add (local.get $downs) (local.get $downSteps)))
            (br_if $vectors (i32.lt_s (local.tee $x (i32.add (local.get $x) (i32.const 4))) (local.get $end))))))
      (local.set $edges (f32x4.sub (local.get $edges) (local.get $edgeSteps)))
      (local.set $across (i32.add (local.get $across) (local.get $acrossLineStep)))
      (local.set $down (i32.add (local.get $down) (local.get $downLineStep)))
      (local.set $line (i32.add (local.get $line) (local.get $stride)))
      (br_if $lines (local.tee $high (i32.sub (local.get $high) (i32.const 1))))))

  ;; Two whole numbers as floats, twice over.
  (func $pair (param $a i32) (param $b i32) (result v128)
    (f32x4.convert_i32x4_s (i32x4.replace_lane 3 (i32x4.replace_lane 1 (i32x4.splat (local.get $a)) (local.get $b)) (local.get $b)))))
