;; Falling and sliding, 16 pixels at a time. Its twin is plain-kernels.ts, and memory-map.ts has the addresses and their
;; meaning. After a change, run `npm run kernels`.
(module
  (import "world" "memory" (memory 1))

  ;; Swaps each pixel of a row with the one below, if that is lighter. Queues the vectors in which something that flows
  ;; is stuck, without a branch, and returns the address after the queue.
  (func $fall (param $top i32) (param $stride i32) (param $end i32) (param $mark i32) (param $noise i32) (result i32)
    (local $x i32) (local $bottom i32) (local $queue i32) (local $shift i32)
    (local $table v128) (local $banks v128) (local $marks v128) (local $zero v128)
    (local $above v128) (local $below v128) (local $push v128) (local $stays v128) (local $swap v128)
    (local.set $table (v128.load (i32.const 0)))
    (local.set $shift (i32.load8_u (i32.const 12720)))
    (local.set $banks (i8x16.splat (i32.shr_u (i32.const 255) (local.get $shift))))
    (local.set $marks (i8x16.splat (local.get $mark)))
    (local.set $queue (i32.const 4288))
    (local.set $bottom (i32.add (local.get $top) (local.get $stride)))
    (loop $vectors
      (local.set $above (v128.load (local.get $top)))
      (local.set $below (v128.load (local.get $bottom)))
      ;; A swizzle looks up 16 banks, and gives 0 for any other.
      (if (i32.eq (local.get $shift) (i32.const 4))
        (then
          (local.set $push
            (i8x16.swizzle (local.get $table) (v128.and (i16x8.shr_u (local.get $above) (i32.const 4)) (local.get $banks)))))
        (else
          (local.set $push (v128.and (i16x8.shr_u (local.get $above) (local.get $shift)) (local.get $banks)))
          (local.set $push
            (v128.or
              (v128.or (i8x16.swizzle (local.get $table) (local.get $push))
                (i8x16.swizzle (v128.load (i32.const 16)) (v128.xor (local.get $push) (i8x16.splat (i32.const 16)))))
              (v128.or (i8x16.swizzle (v128.load (i32.const 32)) (v128.xor (local.get $push) (i8x16.splat (i32.const 32))))
                (i8x16.swizzle (v128.load (i32.const 48)) (v128.xor (local.get $push) (i8x16.splat (i32.const 48)))))))))
      (local.set $stays (i8x16.eq (i8x16.sub_sat_u (local.get $push) (local.get $below)) (local.get $zero)))
      ;; Sinking through a liquid takes a chance, which falling through the air does not.
      (local.set $swap
        (v128.andnot (v128.xor (local.get $above) (local.get $below))
          (v128.or (local.get $stays)
            (v128.andnot (v128.load (i32.add (local.get $noise) (local.get $x)))
              (i8x16.eq (local.get $below) (local.get $zero))))))
      (v128.store (local.get $top) (v128.xor (local.get $above) (local.get $swap)))
      (v128.store (local.get $bottom) (v128.xor (local.get $below) (local.get $swap)))
      (v128.store offset=8512 (local.get $x)
        (v128.or (v128.load offset=8512 (local.get $x)) (v128.andnot (local.get $marks) (local.get $stays))))
      (v128.store offset=64 (local.get $x) (local.tee $push (v128.and (local.get $push) (local.get $stays))))
      (i32.store (local.get $queue) (local.get $x))
      (local.set $queue (i32.add (local.get $queue) (i32.shl (v128.any_true (local.get $push)) (i32.const 2))))
      (local.set $top (i32.add (local.get $top) (i32.const 16)))
      (local.set $bottom (i32.add (local.get $bottom) (i32.const 16)))
      (br_if $vectors (i32.lt_u (local.tee $x (i32.add (local.get $x) (i32.const 16))) (local.get $end))))
    ;; The last vector may have had walls in it, which must not slide.
    (v128.store offset=64 (local.get $end) (local.get $zero))
    (local.get $queue))

  ;; Swaps each stuck pixel with a lighter one below it and a step to one side, unless the pixel beside it is fixed.
  ;; Shortens the queue, which ends at $end, to the vectors that are still stuck, and returns its new end.
  (func $slide (param $top i32) (param $stride i32) (param $end i32) (param $mark i32) (param $step i32)
    (param $fixedFrom i32) (result i32)
    (local $x i32) (local $bottom i32) (local $side i32) (local $next i32) (local $queue i32)
    (local $fixed v128) (local $marks v128) (local $zero v128)
    (local $above v128) (local $below v128) (local $beside v128) (local $push v128) (local $stays v128) (local $swap v128)
    (local.set $next (local.tee $queue (i32.const 4288)))
    (if (i32.eq (local.get $queue) (local.get $end)) (then (return (local.get $end))))
    (local.set $fixed (i8x16.splat (local.get $fixedFrom)))
    (local.set $marks (i8x16.splat (local.get $mark)))
    (local.set $side (i32.add (local.get $top) (local.get $step)))
    (local.set $bottom (i32.add (local.get $side) (local.get $stride)))
    ;; The pixels beside are read a vector ahead: just after a store that overlaps them, a load would stall.
    (local.set $beside (v128.load (i32.add (local.get $side) (i32.load (local.get $next)))))
    (loop $vectors
      (local.set $x (i32.load (local.get $next)))
      (local.set $above (v128.load (i32.add (local.get $top) (local.get $x))))
      (local.set $below (v128.load (i32.add (local.get $bottom) (local.get $x))))
      (local.set $push (v128.load offset=64 (local.get $x)))
      (local.set $stays
        (i8x16.eq (local.get $zero)
          (i8x16.min_u (i8x16.sub_sat_u (local.get $push) (local.get $below))
            (i8x16.sub_sat_u (local.get $fixed) (local.get $beside)))))
      (local.set $next (i32.add (local.get $next) (i32.const 4)))
      (local.set $beside (v128.load (i32.add (local.get $side) (i32.load (local.get $next)))))
      (local.set $swap (v128.andnot (v128.xor (local.get $above) (local.get $below)) (local.get $stays)))
      (v128.store (i32.add (local.get $top) (local.get $x)) (v128.xor (local.get $above) (local.get $swap)))
      (v128.store (i32.add (local.get $bottom) (local.get $x)) (v128.xor (local.get $below) (local.get $swap)))
      (v128.store offset=8512 (local.get $x)
        (v128.or (v128.load offset=8512 (local.get $x)) (v128.andnot (local.get $marks) (local.get $stays))))
      (v128.store offset=64 (local.get $x) (local.tee $push (v128.and (local.get $push) (local.get $stays))))
      (i32.store (local.get $queue) (local.get $x))
      (local.set $queue (i32.add (local.get $queue) (i32.shl (v128.any_true (local.get $push)) (i32.const 2))))
      (br_if $vectors (i32.lt_u (local.get $next) (local.get $end))))
    (local.get $queue))

  ;; Lists the stuck liquid that has something lighter beside it. Returns the address after the list.
  (func $listLiquid (param $top i32) (param $end i32) (param $row i32) (param $solidFrom i32) (param $list i32)
    (result i32)
    (local $x i32) (local $next i32) (local $left i32) (local $bits i32) (local $solid v128) (local $zero v128)
    (local.set $next (i32.const 4288))
    (if (i32.eq (local.get $next) (local.get $end)) (then (return (local.get $list))))
    (local.set $solid (i8x16.splat (local.get $solidFrom)))
    (local.set $top (i32.sub (local.get $top) (i32.const 1)))
    (local.set $row (i32.shl (local.get $row) (i32.const 24)))
    (loop $vectors
      (local.set $left (i32.add (local.get $top) (local.tee $x (i32.load (local.get $next)))))
      (local.set $bits
        (i32.xor (i32.const 0xffff)
          (i8x16.bitmask
            (i8x16.eq (local.get $zero)
              (i8x16.min_u (i8x16.sub_sat_u (local.get $solid) (v128.load offset=1 (local.get $left)))
                (i8x16.sub_sat_u (v128.load offset=64 (local.get $x))
                  (i8x16.min_u (v128.load (local.get $left)) (v128.load offset=2 (local.get $left)))))))))
      (i32.store (local.get $list)
        (i32.or (i32.or (local.get $row) (i32.shl (local.get $x) (i32.const 12))) (local.get $bits)))
      (local.set $list (i32.add (local.get $list) (i32.shl (i32.ne (local.get $bits) (i32.const 0)) (i32.const 2))))
      (br_if $vectors (i32.lt_u (local.tee $next (i32.add (local.get $next) (i32.const 4))) (local.get $end))))
    (local.get $list))

  ;; Moves $rows rows of $width pixels, from the lowest up. $corner is the address of their top left. Returns the length
  ;; of the list.
  (func (export "moveRows")
    (param $corner i32) (param $stride i32) (param $width i32) (param $rows i32)
    (param $solidFrom i32) (param $fixedFrom i32) (param $seed i32) (result i32)
    (local $top i32) (local $step i32) (local $mark i32) (local $end i32) (local $list i32)
    (local.set $list (i32.const 17408))
    (loop $eachRow
      (local.set $rows (i32.sub (local.get $rows) (i32.const 1)))
      (local.set $top (i32.add (local.get $corner) (i32.mul (local.get $rows) (local.get $stride))))
      (local.set $seed (i32.add (i32.mul (local.get $seed) (i32.const 1664525)) (i32.const 1013904223)))
      (local.set $step (i32.or (i32.shr_s (local.get $seed) (i32.const 31)) (i32.const 1)))
      (local.set $mark
        (select (i32.const 3) (select (i32.const 5) (i32.const 1) (i32.eq (local.get $rows) (i32.const 63)))
          (i32.eqz (local.get $rows))))
      (local.set $end
        (call $fall (local.get $top) (local.get $stride) (local.get $width) (local.get $mark)
          (i32.add (i32.const 12736) (i32.and (i32.shr_u (local.get $seed) (i32.const 22)) (i32.const 511)))))
      (local.set $end
        (call $slide (local.get $top) (local.get $stride) (local.get $end) (local.get $mark) (local.get $step)
          (local.get $fixedFrom)))
      (local.set $end
        (call $slide (local.get $top) (local.get $stride) (local.get $end) (local.get $mark)
          (i32.sub (i32.const 0) (local.get $step)) (local.get $fixedFrom)))
      (local.set $list
        (call $listLiquid (local.get $top) (local.get $end) (local.get $rows) (local.get $solidFrom) (local.get $list)))
      (br_if $eachRow (local.get $rows)))
    (i32.shr_u (i32.sub (local.get $list) (i32.const 17408)) (i32.const 2)))

  ;; Copies 64 rows of 64 pixels.
  (func (export "copyChunk") (param $from i32) (param $fromStride i32) (param $to i32) (param $toStride i32)
    (local $rows i32)
    (loop $eachRow
      (v128.store (local.get $to) (v128.load (local.get $from)))
      (v128.store offset=16 (local.get $to) (v128.load offset=16 (local.get $from)))
      (v128.store offset=32 (local.get $to) (v128.load offset=32 (local.get $from)))
      (v128.store offset=48 (local.get $to) (v128.load offset=48 (local.get $from)))
      (local.set $from (i32.add (local.get $from) (local.get $fromStride)))
      (local.set $to (i32.add (local.get $to) (local.get $toStride)))
      (br_if $eachRow (i32.ne (local.tee $rows (i32.add (local.get $rows) (i32.const 1))) (i32.const 64))))))
