;; Shades a terrain for the canvas, and blurs its haze, 16 pixels at a time. Its twin is plain-kernels.ts, shading.ts says what the tones
;; mean, and memory-map.ts has the addresses. After a change, run `npm run kernels`.
(module
  (import "world" "memory" (memory 1))

  ;; A comparison gives -1 where it holds. `and` with a number then gives that number there, and 0 elsewhere.
  (func (export "shadeRow")
    (param $codes i32) (param $stride i32) (param $count i32) (param $grain i32) (param $x i32)
    (param $liquidFrom i32) (param $solidFrom i32) (param $fixedFrom i32) (result i32)
    (local $i i32) (local $at i32) (local $to i32)
    (local $liquid v128) (local $solid v128) (local $fixed v128) (local $zero v128) (local $highest v128)
    (local $one v128) (local $two v128) (local $three v128) (local $four v128) (local $five v128)
    (local $self v128) (local $tone v128) (local $other v128) (local $isGas v128) (local $isSpray v128)
    (local $below v128) (local $up v128) (local $up2 v128) (local $up4 v128) (local $up7 v128) (local $left v128) (local $right v128)
    (local $belowAir v128) (local $upAir v128) (local $up2Air v128) (local $up4Air v128) (local $up7Air v128)
    (local $leftAir v128) (local $rightAir v128)
    (local.set $liquid (i8x16.splat (local.get $liquidFrom)))
    (local.set $solid (i8x16.splat (local.get $solidFrom)))
    (local.set $fixed (i8x16.splat (local.get $fixedFrom)))
    (local.set $one (i8x16.splat (i32.const 1)))
    (local.set $two (i8x16.splat (i32.const 2)))
    (local.set $three (i8x16.splat (i32.const 3)))
    (local.set $four (i8x16.splat (i32.const 4)))
    (local.set $five (i8x16.splat (i32.const 5)))
    (loop $vectors
      (local.set $self (v128.load (local.tee $at (i32.add (local.get $codes) (local.get $i)))))
      (local.set $tone (local.get $zero))
      (if (v128.any_true (local.get $self))
        (then
          (local.set $highest (i8x16.max_u (local.get $highest) (local.get $self)))
          (local.set $below (v128.load (i32.add (local.get $at) (local.get $stride))))
          (local.set $up (v128.load (i32.sub (local.get $at) (local.get $stride))))
          (local.set $up2 (v128.load (i32.sub (local.get $at) (i32.shl (local.get $stride) (i32.const 1)))))
          (local.set $up4 (v128.load (i32.sub (local.get $at) (i32.shl (local.get $stride) (i32.const 2)))))
          (local.set $up7 (v128.load (i32.sub (local.get $at) (i32.mul (local.get $stride) (i32.const 7)))))
          (local.set $left (v128.load (i32.sub (local.get $at) (i32.const 1))))
          (local.set $right (v128.load (i32.add (local.get $at) (i32.const 1))))
          (local.set $belowAir (i8x16.lt_u (local.get $below) (local.get $liquid)))
          (local.set $upAir (i8x16.lt_u (local.get $up) (local.get $liquid)))
          (local.set $up2Air (i8x16.lt_u (local.get $up2) (local.get $liquid)))
          (local.set $up4Air (i8x16.lt_u (local.get $up4) (local.get $liquid)))
          (local.set $up7Air (i8x16.lt_u (local.get $up7) (local.get $liquid)))
          (local.set $leftAir (i8x16.lt_u (local.get $left) (local.get $liquid)))
          (local.set $rightAir (i8x16.lt_u (local.get $right) (local.get $liquid)))

          ;; A solid's tone: what lights it, less what shades it.
          (local.set $tone
            (i8x16.add (i8x16.sub (i8x16.add (local.get $four) (local.get $four)) (local.get $leftAir))
              (i8x16.max_u (v128.and (local.get $upAir) (local.get $five))
                (i8x16.max_u (v128.and (local.get $up2Air) (local.get $three)) (v128.and (local.get $up4Air) (local.get $one))))))
          (local.set $other
            (i8x16.max_u
              (v128.and (local.get $three)
                (v128.or
                  (v128.or (v128.andnot (i8x16.lt_u (local.get $up) (local.get $solid)) (local.get $upAir))
                    (v128.andnot (i8x16.lt_u (local.get $below) (local.get $solid)) (local.get $belowAir)))
                  (v128.or (v128.andnot (i8x16.lt_u (local.get $left) (local.get $solid)) (local.get $leftAir))
                    (v128.andnot (i8x16.lt_u (local.get $right) (local.get $solid)) (local.get $rightAir)))))
              (i8x16.max_u
                (v128.and (local.get $two)
                  (v128.or (v128.andnot (i8x16.lt_u (local.get $up2) (local.get $solid)) (local.get $up2Air))
                    (v128.andnot (i8x16.lt_u (local.get $up4) (local.get $solid)) (local.get $up4Air))))
                (v128.and (local.get $one) (v128.andnot (i8x16.lt_u (local.get $up7) (local.get $solid)) (local.get $up7Air))))))
          (local.set $other
            (i8x16.add
              (i8x16.add (local.get $other)
                (v128.and (v128.and (local.get $two) (i8x16.ge_u (local.get $self) (local.get $fixed)))
                  (v128.andnot (i8x16.ge_u (local.get $up) (local.get $solid)) (i8x16.ge_u (local.get $up) (local.get $fixed)))))
              (i8x16.add (v128.and (local.get $rightAir) (local.get $three)) (v128.and (local.get $belowAir) (local.get $five)))))
          (local.set $tone (i8x16.sub_sat_u (local.get $tone) (local.get $other)))

          ;; A liquid's.
          (local.set $isSpray (v128.or (local.get $belowAir) (v128.or (local.get $leftAir) (local.get $rightAir))))
          (local.set $other
            (i8x16.max_u (v128.and (local.get $up2Air) (i8x16.add (local.get $three) (local.get $four)))
              (i8x16.max_u (v128.and (local.get $up4Air) (local.get $four)) (v128.and (local.get $up7Air) (local.get $two)))))
          (local.set $other
            (v128.bitselect
              (i8x16.add (local.get $three) (v128.and (local.get $upAir) (local.get $three)))
              (v128.or (local.get $other) (v128.and (local.get $upAir) (i8x16.splat (i32.const 15))))
              (local.get $isSpray)))
          (local.set $tone (v128.bitselect (local.get $other) (local.get $tone) (i8x16.lt_u (local.get $self) (local.get $solid))))

          ;; A gas's. The lowest code is 4, so the lesser of a code and a weight is that weight, or 0.
          (local.set $isGas (v128.and (i8x16.lt_u (local.get $self) (local.get $liquid)) (local.get $self)))
          (if (v128.any_true (local.get $isGas))
            (then
              (local.set $other
                (i8x16.add (i8x16.min_u (local.get $left) (local.get $three)) (i8x16.min_u (local.get $right) (local.get $three))))
              (local.set $other
                (i8x16.add (i8x16.add (local.get $other) (i8x16.min_u (local.get $up7) (local.get $one)))
                  (i8x16.add
                    (i8x16.add (i8x16.min_u (local.get $below) (local.get $two)) (i8x16.min_u (local.get $up) (local.get $two)))
                    (i8x16.add (i8x16.min_u (local.get $up2) (local.get $two)) (i8x16.min_u (local.get $up4) (local.get $two))))))
              (local.set $tone (v128.bitselect (local.get $tone) (local.get $other) (i8x16.eq (local.get $isGas) (local.get $zero))))))

          ;; Twice its place among its code's colours. Nothing here has bits to shift out of its byte.
          (local.set $tone
            (i16x8.shl
              (v128.andnot
                (v128.or (i16x8.shl (local.get $tone) (i32.const 3))
                  (v128.load (i32.add (local.get $grain) (i32.and (i32.add (local.get $x) (local.get $i)) (i32.const 63)))))
                (i8x16.eq (local.get $self) (local.get $zero)))
              (i32.const 1)))))
      (v128.store offset=139264 (local.tee $to (i32.shl (local.get $i) (i32.const 1)))
        (i8x16.shuffle 0 16 1 17 2 18 3 19 4 20 5 21 6 22 7 23 (local.get $tone) (local.get $self)))
      (v128.store offset=139280 (local.get $to)
        (i8x16.shuffle 8 24 9 25 10 26 11 27 12 28 13 29 14 30 15 31 (local.get $tone) (local.get $self)))
      (br_if $vectors (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 16))) (local.get $count))))

    ;; No vector can look up a table as large as the colours.
    (local.set $at (i32.const 0))
    (local.set $count (i32.shl (local.get $count) (i32.const 1)))
    (loop $eights
      (local.set $to (i32.shl (local.get $at) (i32.const 1)))
      (i32.store offset=156672 (local.get $to) (i32.load (i32.shl (i32.load16_u offset=139264 (local.get $at)) (i32.const 1))))
      (i32.store offset=156676 (local.get $to) (i32.load (i32.shl (i32.load16_u offset=139266 (local.get $at)) (i32.const 1))))
      (i32.store offset=156680 (local.get $to) (i32.load (i32.shl (i32.load16_u offset=139268 (local.get $at)) (i32.const 1))))
      (i32.store offset=156684 (local.get $to) (i32.load (i32.shl (i32.load16_u offset=139270 (local.get $at)) (i32.const 1))))
      (i32.store offset=156688 (local.get $to) (i32.load (i32.shl (i32.load16_u offset=139272 (local.get $at)) (i32.const 1))))
      (i32.store offset=156692 (local.get $to) (i32.load (i32.shl (i32.load16_u offset=139274 (local.get $at)) (i32.const 1))))
      (i32.store offset=156696 (local.get $to) (i32.load (i32.shl (i32.load16_u offset=139276 (local.get $at)) (i32.const 1))))
      (i32.store offset=156700 (local.get $to) (i32.load (i32.shl (i32.load16_u offset=139278 (local.get $at)) (i32.const 1))))
      (br_if $eights (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $count))))
    (v128.any_true (i8x16.ge_u (local.get $highest) (local.get $fixed))))

  ;; Four pixels at a time, with the arithmetic of `over` in pixels.ts.
  (func (export "paintRow") (param $codes i32) (param $count i32) (param $step i32) (param $fixedFrom i32)
    (local $i i32) (local $from i32) (local $to i32)
    (local $fixed v128) (local $opaque v128) (local $even v128) (local $whole v128)
    (local $isFixed v128) (local $paints v128) (local $colors v128) (local $share v128)
    (local.set $fixed (i8x16.splat (local.get $fixedFrom)))
    (local.set $opaque (i32x4.splat (i32.const 0xff000000)))
    (local.set $even (i16x8.splat (i32.const 255)))
    (local.set $whole (i16x8.splat (i32.const 256)))
    (local.set $step (i32.shl (local.get $step) (i32.const 2)))
    (loop $fours
      (local.set $isFixed (i8x16.ge_u (v128.load32_zero (i32.add (local.get $codes) (local.get $i))) (local.get $fixed)))
      (if (v128.any_true (local.get $isFixed))
        (then
          (local.set $paints (v128.load offset=182272 (local.tee $from (i32.mul (local.get $i) (local.get $step)))))
          (if (i32.ne (local.get $step) (i32.const 4))
            (then
              (local.set $paints
                (v128.load32_lane offset=182272 1 (local.tee $from (i32.add (local.get $from) (local.get $step))) (local.get $paints)))
              (local.set $paints
                (v128.load32_lane offset=182272 2 (local.tee $from (i32.add (local.get $from) (local.get $step))) (local.get $paints)))
              (local.set $paints
                (v128.load32_lane offset=182272 3 (i32.add (local.get $from) (local.get $step)) (local.get $paints)))))
          (local.set $paints
            (v128.and (v128.or (local.get $paints) (local.get $opaque))
              (i32x4.extend_low_i16x8_s (i16x8.extend_low_i8x16_s (local.get $isFixed)))))
          (local.set $colors (v128.load offset=156672 (local.tee $to (i32.shl (local.get $i) (i32.const 2)))))
          (local.set $share (i32x4.shr_u (local.get $colors) (i32.const 24)))
          (local.set $share (i16x8.sub (local.get $whole) (v128.or (local.get $share) (i32x4.shl (local.get $share) (i32.const 16)))))
          (v128.store offset=156672 (local.get $to)
            (i32x4.add (local.get $colors)
              (v128.or
                (i16x8.shr_u (i16x8.mul (v128.and (local.get $paints) (local.get $even)) (local.get $share)) (i32.const 8))
                (v128.andnot (i16x8.mul (i16x8.shr_u (local.get $paints) (i32.const 8)) (local.get $share)) (local.get $even)))))))
      (br_if $fours (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 4))) (local.get $count)))))

  (func (export "countColumns") (param $codes i32) (param $stride i32) (param $count i32) (param $rows i32) (param $chosen i32)
    (local $i i32) (local $at i32) (local $left i32)
    (local $table v128) (local $bits v128) (local $low v128) (local $zero v128)
    (local $code v128) (local $isOther v128) (local $counts v128) (local $firsts v128)
    (local.set $table (v128.load (local.get $chosen)))
    (local.set $bits (v128.const i8x16 1 1 1 1 2 2 2 2 4 4 4 4 8 8 8 8))
    (local.set $low (i8x16.splat (i32.const 15)))
    (loop $vectors
      (local.set $counts (i8x16.splat (local.tee $left (local.get $rows))))
      (local.set $firsts (local.get $zero))
      (local.set $at (i32.add (i32.add (local.get $codes) (local.get $i)) (i32.mul (local.get $rows) (local.get $stride))))
      (loop $upwards
        (local.set $code (v128.load (local.tee $at (i32.sub (local.get $at) (local.get $stride)))))
        (local.set $isOther
          (i8x16.eq (local.get $zero)
            (v128.and (i8x16.swizzle (local.get $bits) (v128.and (local.get $code) (local.get $low)))
              (i8x16.swizzle (local.get $table) (v128.and (i16x8.shr_u (local.get $code) (i32.const 4)) (local.get $low))))))
        (local.set $counts (i8x16.add (local.get $counts) (local.get $isOther)))
        (local.set $firsts (v128.bitselect (local.get $firsts) (local.get $code) (local.get $isOther)))
        (br_if $upwards (local.tee $left (i32.sub (local.get $left) (i32.const 1)))))
      (v128.store offset=139264 (local.get $i) (local.get $counts))
      (v128.store offset=147456 (local.get $i) (local.get $firsts))
      (br_if $vectors (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 16))) (local.get $count)))))

  (func (export "blurRow")
    (param $from i32) (param $to i32) (param $count i32) (param $step i32) (param $weights i32) (param $taps i32)
    (local $i i32) (local $at i32) (local $tap i32)
    (local $even v128) (local $zero v128) (local $bytes v128) (local $weight v128) (local $evens v128) (local $odds v128)
    (local.set $even (i16x8.splat (i32.const 255)))
    (loop $vectors
      (local.set $evens (local.tee $odds (local.get $zero)))
      (local.set $at (i32.add (local.get $from) (local.get $i)))
      (local.set $tap (i32.const 0))
      (loop $eachTap
        (local.set $bytes (v128.load (local.get $at)))
        (local.set $weight (v128.load16_splat (i32.add (local.get $weights) (i32.shl (local.get $tap) (i32.const 1)))))
        (local.set $evens (i16x8.add (local.get $evens) (i16x8.mul (v128.and (local.get $bytes) (local.get $even)) (local.get $weight))))
        (local.set $odds (i16x8.add (local.get $odds) (i16x8.mul (i16x8.shr_u (local.get $bytes) (i32.const 8)) (local.get $weight))))
        (local.set $at (i32.add (local.get $at) (local.get $step)))
        (br_if $eachTap (i32.lt_u (local.tee $tap (i32.add (local.get $tap) (i32.const 1))) (local.get $taps))))
      (v128.store (i32.add (local.get $to) (local.get $i))
        (v128.or (i16x8.shr_u (local.get $evens) (i32.const 8)) (v128.andnot (local.get $odds) (local.get $even))))
      (br_if $vectors (i32.lt_u (local.tee $i (i32.add (local.get $i) (i32.const 16))) (local.get $count)))))

  (func (export "shrinkRow") (param $from i32) (param $to i32) (param $count i32) (param $step i32)
    (local $end i32) (local $even v128)
    (local.set $end (i32.add (local.get $to) (local.get $count)))
    (local.set $even (i16x8.splat (i32.const 255)))
    (block $done
      (br_if $done (i32.ne (local.get $step) (i32.const 2)))
      (loop $vectors
        (br_if $done (i32.gt_u (i32.add (local.get $to) (i32.const 16)) (local.get $end)))
        (v128.store (local.get $to)
          (i8x16.narrow_i16x8_u (v128.and (v128.load (local.get $from)) (local.get $even))
            (v128.and (v128.load offset=16 (local.get $from)) (local.get $even))))
        (local.set $from (i32.add (local.get $from) (i32.const 32)))
        (local.set $to (i32.add (local.get $to) (i32.const 16)))
        (br $vectors)))
    (loop $pixels
      (if (i32.ge_u (local.get $to) (local.get $end)) (then (return)))
      (i32.store8 (local.get $to) (i32.load8_u (local.get $from)))
      (local.set $from (i32.add (local.get $from) (local.get $step)))
      (local.set $to (i32.add (local.get $to) (i32.const 1)))
      (br $pixels))))
