;; The loops over a long run's rows. Each has a twin in src/systems, and must give its results. The fixed addresses are
;; named in simd.ts.
;; After a change, run `npm run kernels`.
(module
  (import "world" "memory" (memory 1))

  ;; Adds the floats at $from to those from $to up to $end. There are 8 of them, or a larger multiple.
  (func (export "add") (param $to i32) (param $from i32) (param $end i32)
    (loop $rows
      (v128.store (local.get $to)
        (f32x4.add (v128.load (local.get $to)) (v128.load (local.get $from))))
      (v128.store offset=16 (local.get $to)
        (f32x4.add (v128.load offset=16 (local.get $to)) (v128.load offset=16 (local.get $from))))
      (local.set $from (i32.add (local.get $from) (i32.const 32)))
      (local.set $to (i32.add (local.get $to) (i32.const 32)))
      (br_if $rows (i32.lt_u (local.get $to) (local.get $end)))))

  ;; Shifts the floats from $at up to $end by $span, towards the range from 0 to $span. There are 4, or a larger multiple.
  (func (export "wrap") (param $at i32) (param $end i32) (param $span f32)
    (local $values v128) (local $spans v128)
    (local.set $spans (f32x4.splat (local.get $span)))
    (loop $rows
      (local.set $values (v128.load (local.get $at)))
      ;; It subtracts minus the span, since adding 0 to the other lanes would turn -0 into 0.
      (local.set $values
        (f32x4.sub (local.get $values)
          (v128.and (f32x4.neg (local.get $spans)) (f32x4.lt (local.get $values) (v128.const f32x4 0 0 0 0)))))
      (v128.store (local.get $at)
        (f32x4.sub (local.get $values)
          (v128.and (local.get $spans) (f32x4.ge (local.get $values) (local.get $spans)))))
      (local.set $at (i32.add (local.get $at) (i32.const 16)))
      (br_if $rows (i32.lt_u (local.get $at) (local.get $end)))))

  ;; Goes back from $end, 64 bytes at a time and not past $start, for as long as every bit is 0. Returns where it stopped.
  (func (export "trim") (param $start i32) (param $end i32) (result i32)
    (local $at i32)
    (loop $rows
      (local.set $at (i32.sub (local.get $end) (i32.const 64)))
      (if (i32.ge_u (local.get $at) (local.get $start)) (then
        (if (i32.eqz
              (v128.any_true
                (v128.or (v128.or (v128.load (local.get $at)) (v128.load offset=16 (local.get $at)))
                  (v128.or (v128.load offset=32 (local.get $at)) (v128.load offset=48 (local.get $at))))))
          (then (local.set $end (local.get $at)) (br $rows))))))
    (local.get $end))

  ;; Boils the floats from $at up to $end down to eight at $to, among which are the greatest and the least that are not 0.
  ;; There are 8 of them, or a larger multiple.
  (func (export "measure") (param $at i32) (param $end i32) (param $to i32)
    (local $a v128) (local $b v128) (local $most v128) (local $least v128)
    (loop $rows
      (local.set $a (v128.load (local.get $at)))
      (local.set $b (v128.load offset=16 (local.get $at)))
      (local.set $most (i32x4.max_s (local.get $most) (i32x4.max_s (local.get $a) (local.get $b))))
      (local.set $least (i32x4.max_u (local.get $least) (i32x4.max_u (local.get $a) (local.get $b))))
      (br_if $rows (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 32))) (local.get $end))))
    (v128.store (local.get $to) (local.get $most))
    (v128.store offset=16 (local.get $to) (local.get $least)))

  ;; Lists at $picked the rows from $row up to $end whose cell is 1 in the map, which starts at address 0. There are 4
  ;; of them, or a larger multiple; $x and $y are the addresses of the first. A position off the map counts as its last
  ;; column or row. Returns the address after the list.
  (func (export "select")
    (param $x i32) (param $y i32) (param $row i32) (param $end i32)
    (param $shift i32) (param $lastY i32) (param $picked i32) (result i32)
    (local $lastXs v128) (local $lastYs v128) (local $cells v128) (local $bias v128)
    (local.set $lastXs (i32x4.splat (i32.sub (i32.shl (i32.const 1) (local.get $shift)) (i32.const 1))))
    (local.set $lastYs (i32x4.splat (local.get $lastY)))
    ;; A whole float plus this has its value in its low bits. It takes three instructions, where trunc_sat takes seven.
    (local.set $bias (f32x4.splat (f32.const 0x1.8p23)))
    (loop $fours
      (local.set $cells
        (i32x4.add
          (i32x4.shl
            (i32x4.min_u (local.get $lastYs)
              (i32x4.shr_u
                (i32x4.sub (f32x4.add (f32x4.trunc (v128.load (local.get $y))) (local.get $bias)) (local.get $bias))
                (i32.const 3)))
            (local.get $shift))
          (i32x4.min_u (local.get $lastXs)
            (i32x4.shr_u
              (i32x4.sub (f32x4.add (f32x4.trunc (v128.load (local.get $x))) (local.get $bias)) (local.get $bias))
              (i32.const 3)))))
      ;; Every row is written, and the list grows past it only if it is picked: there is no branch to guess.
      (i32.store (local.get $picked) (local.get $row))
      (local.set $picked
        (i32.add (local.get $picked) (i32.shl (i32.load8_u (i32x4.extract_lane 0 (local.get $cells))) (i32.const 2))))
      (i32.store (local.get $picked) (i32.add (local.get $row) (i32.const 1)))
      (local.set $picked
        (i32.add (local.get $picked) (i32.shl (i32.load8_u (i32x4.extract_lane 1 (local.get $cells))) (i32.const 2))))
      (i32.store (local.get $picked) (i32.add (local.get $row) (i32.const 2)))
      (local.set $picked
        (i32.add (local.get $picked) (i32.shl (i32.load8_u (i32x4.extract_lane 2 (local.get $cells))) (i32.const 2))))
      (i32.store (local.get $picked) (i32.add (local.get $row) (i32.const 3)))
      (local.set $picked
        (i32.add (local.get $picked) (i32.shl (i32.load8_u (i32x4.extract_lane 3 (local.get $cells))) (i32.const 2))))
      (local.set $x (i32.add (local.get $x) (i32.const 16)))
      (local.set $y (i32.add (local.get $y) (i32.const 16)))
      (local.set $row (i32.add (local.get $row) (i32.const 4)))
      (br_if $fours (i32.lt_u (local.get $row) (local.get $end))))
    (local.get $picked))

  ;; Turns the staged pixels into bits, a strip of 16 columns at a time. The first strip's rows go to $to.
  (func (export "pack")
    (param $wide i32) (param $high i32) (param $stride i32) (param $solidFrom i32) (param $to i32) (param $stripBytes i32)
    (local $x i32) (local $from i32) (local $at i32) (local $end i32) (local $inside i32) (local $least v128)
    (local.set $least (i8x16.splat (local.get $solidFrom)))
    (loop $strips
      ;; The last strip reads past the end of each row.
      (local.set $inside (i32.sub (local.get $wide) (local.get $x)))
      (local.set $inside
        (select (i32.const 0xffff) (i32.sub (i32.shl (i32.const 1) (local.get $inside)) (i32.const 1))
          (i32.ge_u (local.get $inside) (i32.const 16))))
      (local.set $from (local.get $x))
      (local.set $at (local.get $to))
      (local.set $end (i32.add (local.get $to) (i32.shl (local.get $high) (i32.const 1))))
      (loop $rows
        (i32.store16 (local.get $at)
          (i32.and (local.get $inside)
            (i8x16.bitmask (i8x16.ge_u (v128.load offset=0x130000 (local.get $from)) (local.get $least)))))
        (local.set $from (i32.add (local.get $from) (local.get $stride)))
        (local.set $at (i32.add (local.get $at) (i32.const 2)))
        (br_if $rows (i32.lt_u (local.get $at) (local.get $end))))
      (local.set $to (i32.add (local.get $to) (local.get $stripBytes)))
      (local.set $x (i32.add (local.get $x) (i32.const 16)))
      (br_if $strips (i32.lt_u (local.get $x) (local.get $wide)))))

  ;; Works out the paths of the picked rows, which have moved straight up or down; $end is four times their number. Each
  ;; gets an x, and a first and last y below $top. The first is -1 if the row stands still or leaves the box $left, $top,
  ;; $wide, $high.
  (func (export "trace")
    (param $end i32) (param $xs i32) (param $ys i32) (param $speeds i32)
    (param $left i32) (param $top i32) (param $wide i32) (param $high i32)
    (local $i i32) (local $a i32) (local $b i32) (local $c i32) (local $d i32)
    (local $x v128) (local $y v128) (local $speed v128) (local $from v128) (local $bias v128) (local $tops v128)
    (local.set $bias (f32x4.splat (f32.const 0x1.8p23)))
    (local.set $tops (i32x4.splat (local.get $top)))
    (loop $fours
      (local.set $a (i32.shl (i32.load offset=0x100000 (local.get $i)) (i32.const 2)))
      (local.set $b (i32.shl (i32.load offset=0x100004 (local.get $i)) (i32.const 2)))
      (local.set $c (i32.shl (i32.load offset=0x100008 (local.get $i)) (i32.const 2)))
      (local.set $d (i32.shl (i32.load offset=0x10000c (local.get $i)) (i32.const 2)))
      (local.set $x
        (v128.load32_lane 3 (i32.add (local.get $xs) (local.get $d))
          (v128.load32_lane 2 (i32.add (local.get $xs) (local.get $c))
            (v128.load32_lane 1 (i32.add (local.get $xs) (local.get $b))
              (v128.load32_zero (i32.add (local.get $xs) (local.get $a)))))))
      (local.set $y
        (v128.load32_lane 3 (i32.add (local.get $ys) (local.get $d))
          (v128.load32_lane 2 (i32.add (local.get $ys) (local.get $c))
            (v128.load32_lane 1 (i32.add (local.get $ys) (local.get $b))
              (v128.load32_zero (i32.add (local.get $ys) (local.get $a)))))))
      (local.set $speed
        (v128.load32_lane 3 (i32.add (local.get $speeds) (local.get $d))
          (v128.load32_lane 2 (i32.add (local.get $speeds) (local.get $c))
            (v128.load32_lane 1 (i32.add (local.get $speeds) (local.get $b))
              (v128.load32_zero (i32.add (local.get $speeds) (local.get $a)))))))
      ;; As in start-pixel.ts. 32 bits can round to the other edge only when both are far off, and either then serves.
      (local.set $from (f32x4.nearest (f32x4.sub (local.get $y) (local.get $speed))))
      (local.set $from
        (i32x4.add (i32x4.sub (f32x4.add (local.get $from) (local.get $bias)) (local.get $bias))
          (f32x4.gt (f32x4.add (local.get $from) (local.get $speed)) (local.get $y))))
      (local.set $x (i32x4.sub (f32x4.add (f32x4.floor (local.get $x)) (local.get $bias)) (local.get $bias)))
      (local.set $y (i32x4.sub (f32x4.add (f32x4.floor (local.get $y)) (local.get $bias)) (local.get $bias)))
      (local.set $y (i32x4.sub (local.get $y) (local.get $tops)))
      (local.set $from (i32x4.sub (local.get $from) (local.get $tops)))
      (v128.store offset=0x108000 (local.get $i) (local.get $x))
      (v128.store offset=0x118000 (local.get $i) (local.get $y))
      (v128.store offset=0x110000 (local.get $i)
        (v128.or
          (v128.or (local.get $from) (f32x4.eq (local.get $speed) (v128.const f32x4 0 0 0 0)))
          (v128.or
            (i32x4.ge_u (i32x4.sub (local.get $x) (i32x4.splat (local.get $left))) (i32x4.splat (local.get $wide)))
            (i32x4.ge_u (i32x4.max_u (local.get $y) (local.get $from)) (i32x4.splat (local.get $high))))))
      (br_if $fours (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 16))) (local.get $end)))))

  ;; Follows those paths, and takes the rows that touched nothing off the list. Each of the others gets a stop. It is -1 if
  ;; the row has no path, its mask is not known, or it ends above the field. Otherwise it is how far below $top it first
  ;; touched, times 256, plus the mask's first pixel that did. $strips is the first strip's row for $top. Returns four times
  ;; the number of rows that are left.
  (func (export "sweep")
    (param $end i32) (param $frames i32) (param $strips i32) (param $stripBytes i32) (param $originX i32) (param $top i32)
    (result i32)
    (local $i i32) (local $kept i32) (local $frame i32) (local $x i32) (local $y i32) (local $at i32) (local $last i32)
    (local $step i32) (local $upper v128) (local $lower v128) (local $upperNext v128) (local $lowerNext v128)
    (local $upperHits v128) (local $lowerHits v128)
    ;; As prefetch.ts does, and for its reason. The sum is stored so that it must be made.
    (loop $fetch
      (local.set $frame
        (i32.add (local.get $frame) (i32.load8_u (i32.add (local.get $frames) (i32.load offset=0x100000 (local.get $i))))))
      (br_if $fetch (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 4))) (local.get $end))))
    (i32.store (i32.const 0x12f000) (local.get $frame))

    (local.set $i (i32.const 0))
    (loop $rows
      (block $done
        (block $keep
          (local.set $frame (i32.load8_u (i32.add (local.get $frames) (i32.load offset=0x100000 (local.get $i)))))
          (local.set $last (i32.load offset=0x118000 (local.get $i)))
          (local.set $at (i32.load8_u offset=0x120000 (local.get $frame)))
          (local.set $y
            (select (i32.const -1) (i32.load offset=0x110000 (local.get $i))
              (i32.or (i32.eqz (local.get $at))
                (i32.le_s (i32.add (i32.add (local.get $last) (local.get $top)) (local.get $at)) (i32.const 0)))))
          (br_if $keep (i32.lt_s (local.get $y) (i32.const 0)))

          ;; The mask's upper and lower eight rows, shifted to lie over this strip and the next.
          (local.set $x (i32.sub (i32.load offset=0x108000 (local.get $i)) (local.get $originX)))
          (local.set $frame (i32.shl (local.get $frame) (i32.const 5)))
          (local.set $upper (v128.load offset=0x120100 (local.get $frame)))
          (local.set $lower (v128.load offset=0x120110 (local.get $frame)))
          (local.set $at (i32.xor (local.get $x) (i32.const 15)))
          (local.set $upperNext (i16x8.shr_u (i16x8.shr_u (local.get $upper) (i32.const 1)) (local.get $at)))
          (local.set $lowerNext (i16x8.shr_u (i16x8.shr_u (local.get $lower) (i32.const 1)) (local.get $at)))
          (local.set $upper (i16x8.shl (local.get $upper) (local.get $x)))
          (local.set $lower (i16x8.shl (local.get $lower) (local.get $x)))
          (local.set $at
            (i32.add (i32.add (local.get $strips) (i32.shl (local.get $y) (i32.const 1)))
              (i32.mul (i32.shr_u (local.get $x) (i32.const 4)) (local.get $stripBytes))))
          (local.set $step (i32.or (i32.shr_s (i32.sub (local.get $last) (local.get $y)) (i32.const 31)) (i32.const 1)))
          (loop $steps
            (local.set $upperHits
              (v128.or (v128.and (local.get $upper) (v128.load (local.get $at)))
                (v128.and (local.get $upperNext) (v128.load (i32.add (local.get $at) (local.get $stripBytes))))))
            (local.set $lowerHits
              (v128.or (v128.and (local.get $lower) (v128.load offset=16 (local.get $at)))
                (v128.and (local.get $lowerNext) (v128.load offset=16 (i32.add (local.get $at) (local.get $stripBytes))))))
            (if (i32.eqz (v128.any_true (v128.or (local.get $upperHits) (local.get $lowerHits)))) (then
              (br_if $done (i32.eq (local.get $y) (local.get $last)))
              (local.set $y (i32.add (local.get $y) (local.get $step)))
              (local.set $at (i32.add (local.get $at) (i32.shl (local.get $step) (i32.const 1))))
              (br $steps))))

          ;; Twice the first row of the mask that touches, and then the first of its pixels that does.
          (local.set $step
            (i32.shl
              (i32.ctz
                (i8x16.bitmask
                  (i8x16.narrow_i16x8_s (i16x8.ne (local.get $upperHits) (v128.const i64x2 0 0))
                    (i16x8.ne (local.get $lowerHits) (v128.const i64x2 0 0)))))
              (i32.const 1)))
          (local.set $at (i32.add (local.get $at) (local.get $step)))
          (local.set $y
            (i32.or (i32.or (i32.shl (local.get $y) (i32.const 8)) (i32.shl (local.get $step) (i32.const 3)))
              (i32.ctz
                (i32.and (i32.load16_u offset=0x120100 (i32.add (local.get $frame) (local.get $step)))
                  (i32.shr_u
                    (i32.or (i32.load16_u (local.get $at))
                      (i32.shl (i32.load16_u (i32.add (local.get $at) (local.get $stripBytes))) (i32.const 16)))
                    (i32.and (local.get $x) (i32.const 15))))))))
        (i32.store offset=0x100000 (local.get $kept) (i32.load offset=0x100000 (local.get $i)))
        (i32.store offset=0x110000 (local.get $kept) (local.get $y))
        (local.set $kept (i32.add (local.get $kept) (i32.const 4))))
      (br_if $rows (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 4))) (local.get $end))))
    (local.get $kept)))
