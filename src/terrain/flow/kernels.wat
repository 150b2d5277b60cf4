;; The loops that read every awake pixel, 16 at a time. Their twins are in plain-kernels.ts, and memory-map.ts has the
;; addresses and their meaning. After a change, run `npm run kernels`.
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

  ;; Swaps each stuck pixel with a lighter one below it and a step to one side, unless the pixel beside it is fixed,
  ;; or it is held.
  ;; Shortens the queue, which ends at $end, to the vectors that are still stuck, and returns its new end.
  (func $slide (param $top i32) (param $stride i32) (param $end i32) (param $mark i32) (param $step i32) (result i32)
    (local $x i32) (local $bottom i32) (local $side i32) (local $next i32) (local $queue i32) (local $lower i32)
    (local $fixed v128) (local $liquid v128) (local $liquids v128) (local $held v128) (local $marks v128) (local $zero v128)
    (local $nearest v128)
    (local $above v128) (local $below v128) (local $beside v128) (local $push v128) (local $stays v128) (local $swap v128)
    (local.set $next (local.tee $queue (i32.const 4288)))
    (if (i32.eq (local.get $queue) (local.get $end)) (then (return (local.get $end))))
    (local.set $liquid (v128.load8_splat (i32.const 12721)))
    (local.set $liquids (i8x16.sub (v128.load8_splat (i32.const 12722)) (local.get $liquid)))
    (local.set $fixed (v128.load8_splat (i32.const 12723)))
    (local.set $held (v128.load8_splat (i32.const 12724)))
    (local.set $marks (i8x16.splat (local.get $mark)))
    (local.set $lower (i32.add (local.get $top) (i32.shl (local.get $stride) (i32.const 1))))
    (local.set $side (i32.add (local.get $top) (local.get $step)))
    (local.set $bottom (i32.add (local.get $side) (local.get $stride)))
    ;; The pixels beside are read a vector ahead: just after a store that overlaps them, a load would stall.
    (local.set $beside (v128.load (i32.add (local.get $side) (i32.load (local.get $next)))))
    (loop $vectors
      (local.set $x (i32.load (local.get $next)))
      (local.set $above (v128.load (i32.add (local.get $top) (local.get $x))))
      (local.set $below (v128.load (i32.add (local.get $bottom) (local.get $x))))
      (local.set $push (v128.load offset=64 (local.get $x)))
      ;; Less the first liquid, the codes of liquids are the lowest.
      (local.set $nearest
        (i8x16.min_u
          (i8x16.sub (v128.load (i32.add (i32.sub (local.get $top) (local.get $stride)) (local.get $x))) (local.get $liquid))
          (i8x16.sub (v128.load (i32.add (local.get $lower) (local.get $x))) (local.get $liquid))))
      (local.set $stays
        (v128.or
          (i8x16.eq (local.get $zero)
            (i8x16.min_u (i8x16.sub_sat_u (local.get $push) (local.get $below))
              (i8x16.sub_sat_u (local.get $fixed) (local.get $beside))))
          (i8x16.ne (local.get $zero)
            (i8x16.min_u (i8x16.sub_sat_u (local.get $held) (local.get $below))
              (i8x16.sub_sat_u (local.get $liquids)
                (i8x16.max_u (i8x16.sub (local.get $above) (local.get $liquid)) (local.get $nearest)))))))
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
  (func $listLiquid (param $top i32) (param $end i32) (param $row i32) (param $list i32) (result i32)
    (local $x i32) (local $next i32) (local $left i32) (local $bits i32) (local $solid v128) (local $zero v128)
    (local.set $next (i32.const 4288))
    (if (i32.eq (local.get $next) (local.get $end)) (then (return (local.get $list))))
    (local.set $solid (v128.load8_splat (i32.const 12722)))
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

  (func $nextSeed (param $seed i32) (result i32)
    (i32.add (i32.mul (local.get $seed) (i32.const 1664525)) (i32.const 1013904223)))

  (func $markOf (param $row i32) (result i32)
    (select (i32.const 3) (select (i32.const 5) (i32.const 1) (i32.eq (local.get $row) (i32.const 63)))
      (i32.eqz (local.get $row))))

  (func (export "fallRows") (param $corner i32) (param $stride i32) (param $width i32) (param $rows i32) (param $seed i32)
    (result i32)
    (local $top i32) (local $step i32) (local $mark i32) (local $end i32) (local $list i32)
    (local.set $list (i32.const 22336))
    (loop $eachRow
      (local.set $rows (i32.sub (local.get $rows) (i32.const 1)))
      (local.set $top (i32.add (local.get $corner) (i32.mul (local.get $rows) (local.get $stride))))
      (local.set $seed (call $nextSeed (local.get $seed)))
      (local.set $step (i32.or (i32.shr_s (local.get $seed) (i32.const 31)) (i32.const 1)))
      (local.set $mark (call $markOf (local.get $rows)))
      (local.set $end
        (call $fall (local.get $top) (local.get $stride) (local.get $width) (local.get $mark)
          (i32.add (i32.const 12736) (i32.and (i32.shr_u (local.get $seed) (i32.const 22)) (i32.const 511)))))
      (local.set $end (call $slide (local.get $top) (local.get $stride) (local.get $end) (local.get $mark) (local.get $step)))
      (local.set $end
        (call $slide (local.get $top) (local.get $stride) (local.get $end) (local.get $mark)
          (i32.sub (i32.const 0) (local.get $step))))
      (local.set $list (call $listLiquid (local.get $top) (local.get $end) (local.get $rows) (local.get $list)))
      (br_if $eachRow (local.get $rows)))
    (i32.shr_u (i32.sub (local.get $list) (i32.const 22336)) (i32.const 2)))

  ;; FLAME, FUEL or 0 for each of 16 pixels.
  (func $clings (param $at i32) (result v128)
    (local $codes v128) (local $banks v128) (local $shift i32)
    (local.set $shift (i32.load8_u (i32.const 12720)))
    (local.set $banks
      (v128.or (i8x16.eq (local.tee $codes (v128.load (local.get $at))) (i8x16.splat (i32.const 255)))
        (v128.and (i16x8.shr_u (local.get $codes) (local.get $shift))
          (i8x16.splat (i32.shr_u (i32.const 255) (local.get $shift))))))
    (v128.or
      (v128.or (i8x16.swizzle (v128.load (i32.const 12640)) (local.get $banks))
        (i8x16.swizzle (v128.load (i32.const 12656)) (v128.xor (local.get $banks) (i8x16.splat (i32.const 16)))))
      (v128.or (i8x16.swizzle (v128.load (i32.const 12672)) (v128.xor (local.get $banks) (i8x16.splat (i32.const 32))))
        (i8x16.swizzle (v128.load (i32.const 12688)) (v128.xor (local.get $banks) (i8x16.splat (i32.const 48)))))))

  (func (export "riseRows") (param $corner i32) (param $stride i32) (param $width i32) (param $rows i32) (param $seed i32)
    (result i32)
    (local $row i32) (local $x i32) (local $at i32) (local $up i32) (local $step i32) (local $chances i32) (local $list i32)
    (local $bits i32)
    (local $zero v128) (local $one v128) (local $gases v128) (local $fixed v128) (local $marks v128) (local $added v128)
    (local $here v128) (local $gas v128) (local $left v128) (local $right v128) (local $toLeft v128) (local $toRight v128)
    (local $free v128) (local $chance v128) (local $moves v128)
    (local.set $list (i32.const 22336))
    (local.set $one (i8x16.splat (i32.const 1)))
    (local.set $gases (i8x16.sub (v128.load8_splat (i32.const 12721)) (i8x16.splat (i32.const 2))))
    (local.set $fixed (v128.load8_splat (i32.const 12723)))
    (loop $eachRow
      (local.set $seed (call $nextSeed (local.get $seed)))
      (local.set $marks (i8x16.splat (call $markOf (local.get $row))))
      (local.set $step (i32.or (i32.shr_s (local.get $seed) (i32.const 31)) (i32.const 1)))
      (local.set $chances (i32.and (i32.shr_u (local.get $seed) (i32.const 22)) (i32.const 511)))
      (local.set $added (i8x16.splat (i32.shr_u (local.get $seed) (i32.const 14))))
      (local.set $at (i32.add (local.get $corner) (i32.mul (local.get $row) (local.get $stride))))
      (local.set $x (i32.const 0))
      (loop $vectors
        (local.set $here (v128.load (local.get $at)))
        (local.set $gas (i8x16.le_u (i8x16.sub (local.get $here) (local.get $one)) (local.get $gases)))
        (if (v128.any_true (local.get $gas))
          (then
            (local.set $up (i32.sub (local.get $at) (local.get $stride)))
            (local.set $left (v128.load (i32.sub (local.get $at) (i32.const 1))))
            (local.set $right (v128.load offset=1 (local.get $at)))
            ;; Most gas has nothing but air round it, and needs no table.
            (local.set $free
              (v128.and (local.get $gas)
                (i8x16.ge_u
                  (i8x16.max_u (i8x16.max_u (local.get $left) (local.get $right))
                    (i8x16.max_u (v128.load (local.get $up)) (v128.load (i32.add (local.get $at) (local.get $stride)))))
                  (v128.load8_splat (i32.const 12721)))))
            (if (v128.any_true (local.get $free))
              (then
                (local.set $gas
                  (v128.andnot (local.get $gas)
                    (v128.and (i8x16.eq (call $clings (local.get $at)) (local.get $one))
                      (i8x16.gt_u
                        (v128.or
                          (v128.or (call $clings (i32.sub (local.get $at) (i32.const 1)))
                            (call $clings (i32.add (local.get $at) (i32.const 1))))
                          (v128.or (call $clings (local.get $up))
                            (call $clings (i32.add (local.get $at) (local.get $stride)))))
                        (local.get $one)))))))
            (local.set $toLeft
              (v128.andnot (i8x16.eq (v128.load (i32.sub (local.get $up) (i32.const 1))) (local.get $zero))
                (i8x16.ge_u (local.get $left) (local.get $fixed))))
            (local.set $toRight
              (v128.andnot (i8x16.eq (v128.load offset=1 (local.get $up)) (local.get $zero))
                (i8x16.ge_u (local.get $right) (local.get $fixed))))
            (local.set $free
              (v128.or (v128.or (local.get $toLeft) (local.get $toRight))
                (i8x16.eq (v128.load (local.get $up)) (local.get $zero))))
            (v128.store offset=8512 (local.get $x)
              (v128.or (v128.load offset=8512 (local.get $x))
                (v128.and (local.get $marks) (v128.and (local.get $gas) (local.get $free)))))
            (local.set $bits
              (i8x16.bitmask
                (v128.and (v128.andnot (local.get $gas) (local.get $free))
                  (i8x16.eq (i8x16.min_u (local.get $left) (local.get $right)) (local.get $zero)))))
            (i32.store (local.get $list)
              (i32.or (i32.or (i32.shl (local.get $row) (i32.const 24)) (i32.shl (local.get $x) (i32.const 12)))
                (local.get $bits)))
            (local.set $list (i32.add (local.get $list) (i32.shl (i32.ne (local.get $bits) (i32.const 0)) (i32.const 2))))
            (local.set $chance
              (i8x16.add (v128.load offset=17408 (i32.add (local.get $chances) (local.get $x))) (local.get $added)))
            (local.set $moves
              (v128.and (v128.and (local.get $here) (local.get $gas))
                (v128.and (i8x16.le_u (local.get $chance) (i8x16.splat (i32.const 111)))
                  (select (local.get $toLeft) (local.get $toRight) (i32.lt_s (local.get $step) (i32.const 0))))))
            (v128.store (i32.add (local.get $up) (local.get $step))
              (v128.or (v128.load (i32.add (local.get $up) (local.get $step))) (local.get $moves)))
            (local.set $here (v128.xor (local.get $here) (local.get $moves)))
            (local.set $free (v128.load (local.get $up)))
            (local.set $moves
              (v128.and (v128.and (local.get $here) (local.get $gas))
                (v128.and (i8x16.le_u (local.get $chance) (i8x16.splat (i32.const 215)))
                  (i8x16.eq (local.get $free) (local.get $zero)))))
            (v128.store (local.get $up) (v128.or (local.get $free) (local.get $moves)))
            (v128.store (local.get $at) (v128.xor (local.get $here) (local.get $moves)))))
        (local.set $at (i32.add (local.get $at) (i32.const 16)))
        (br_if $vectors (i32.lt_u (local.tee $x (i32.add (local.get $x) (i32.const 16))) (local.get $width))))
      (br_if $eachRow (i32.lt_u (local.tee $row (i32.add (local.get $row) (i32.const 1))) (local.get $rows))))
    (i32.shr_u (i32.sub (local.get $list) (i32.const 22336)) (i32.const 2)))

  ;; Here a wall's bank is 255, which no swizzle finds. Each turn of an inner loop looks up 16 banks.
  (func (export "findReactions")
    (param $corner i32) (param $stride i32) (param $width i32) (param $rows i32) (param $seed i32) (result i32)
    (local $row i32) (local $x i32) (local $at i32) (local $chances i32) (local $list i32) (local $shift i32)
    (local $table i32) (local $tableEnd i32) (local $bits i32) (local $decayBits i32)
    (local $zero v128) (local $wall v128) (local $mask v128) (local $sixteen v128) (local $added v128) (local $chance v128)
    (local $codes v128) (local $own v128) (local $index v128) (local $agent v128) (local $partners v128) (local $found v128)
    (local $left v128) (local $right v128) (local $up v128) (local $down v128) (local $pair v128) (local $decay v128)
    (local.set $list (i32.const 22336))
    (local.set $shift (i32.load8_u (i32.const 12720)))
    (local.set $tableEnd (i32.shl (i32.load8_u (i32.const 12725)) (i32.const 4)))
    (local.set $mask (i8x16.splat (i32.shr_u (i32.const 255) (local.get $shift))))
    (local.set $wall (i8x16.splat (i32.const 255)))
    (local.set $sixteen (i8x16.splat (i32.const 16)))
    (loop $eachRow
      (local.set $seed (call $nextSeed (local.get $seed)))
      (local.set $chances (i32.and (i32.shr_u (local.get $seed) (i32.const 22)) (i32.const 511)))
      (local.set $added (i8x16.splat (i32.shr_u (local.get $seed) (i32.const 14))))
      (local.set $at (i32.add (local.get $corner) (i32.mul (local.get $row) (local.get $stride))))
      (local.set $x (i32.const 0))
      (loop $vectors
        (block $next
          (br_if $next (i32.eqz (v128.any_true (local.tee $codes (v128.load (local.get $at))))))
          (local.set $own
            (local.tee $index
              (v128.or (v128.and (i16x8.shr_u (local.get $codes) (local.get $shift)) (local.get $mask))
                (i8x16.eq (local.get $codes) (local.get $wall)))))
          (local.set $agent (local.get $zero))
          (local.set $table (i32.const 0))
          (loop $banks
            (local.set $agent
              (v128.or (local.get $agent) (i8x16.swizzle (v128.load offset=22080 (local.get $table)) (local.get $index))))
            (local.set $index (i8x16.sub (local.get $index) (local.get $sixteen)))
            (br_if $banks (i32.lt_u (local.tee $table (i32.add (local.get $table) (i32.const 16))) (local.get $tableEnd))))
          (br_if $next (i32.eqz (v128.any_true (local.get $agent))))
          (local.set $codes (v128.load (i32.sub (local.get $at) (i32.const 1))))
          (local.set $left
            (v128.or (v128.and (i16x8.shr_u (local.get $codes) (local.get $shift)) (local.get $mask))
              (i8x16.eq (local.get $codes) (local.get $wall))))
          (local.set $codes (v128.load offset=1 (local.get $at)))
          (local.set $right
            (v128.or (v128.and (i16x8.shr_u (local.get $codes) (local.get $shift)) (local.get $mask))
              (i8x16.eq (local.get $codes) (local.get $wall))))
          (local.set $codes (v128.load (i32.sub (local.get $at) (local.get $stride))))
          (local.set $up
            (v128.or (v128.and (i16x8.shr_u (local.get $codes) (local.get $shift)) (local.get $mask))
              (i8x16.eq (local.get $codes) (local.get $wall))))
          (local.set $codes (v128.load (i32.add (local.get $at) (local.get $stride))))
          (local.set $down
            (v128.or (v128.and (i16x8.shr_u (local.get $codes) (local.get $shift)) (local.get $mask))
              (i8x16.eq (local.get $codes) (local.get $wall))))
          (local.set $found (local.tee $pair (local.tee $decay (local.get $zero))))
          (local.set $table (i32.const 0))
          (loop $banks
            (local.set $partners (v128.load offset=22144 (local.get $table)))
            (local.set $index (i8x16.splat (local.get $table)))
            (local.set $found
              (v128.or (local.get $found)
                (v128.or
                  (v128.or (i8x16.swizzle (local.get $partners) (v128.xor (local.get $left) (local.get $index)))
                    (i8x16.swizzle (local.get $partners) (v128.xor (local.get $right) (local.get $index))))
                  (v128.or (i8x16.swizzle (local.get $partners) (v128.xor (local.get $up) (local.get $index)))
                    (i8x16.swizzle (local.get $partners) (v128.xor (local.get $down) (local.get $index)))))))
            (local.set $index (v128.xor (local.get $own) (local.get $index)))
            (local.set $pair
              (v128.or (local.get $pair) (i8x16.swizzle (v128.load offset=22208 (local.get $table)) (local.get $index))))
            (local.set $decay
              (v128.or (local.get $decay) (i8x16.swizzle (v128.load offset=22272 (local.get $table)) (local.get $index))))
            (br_if $banks (i32.lt_u (local.tee $table (i32.add (local.get $table) (i32.const 16))) (local.get $tableEnd))))
          (local.set $found (i8x16.ne (v128.and (local.get $found) (local.get $agent)) (local.get $zero)))
          (local.set $agent (i8x16.lt_s (local.get $agent) (local.get $zero)))
          (v128.store offset=8512 (local.get $x)
            (v128.or (v128.load offset=8512 (local.get $x)) (i8x16.abs (v128.or (local.get $found) (local.get $agent)))))
          (local.set $chance
            (i8x16.add (v128.load offset=17408 (i32.add (local.get $chances) (local.get $x))) (local.get $added)))
          (local.set $bits (i8x16.bitmask (v128.and (local.get $found) (i8x16.le_u (local.get $chance) (local.get $pair)))))
          (local.set $decayBits
            (i8x16.bitmask (v128.and (local.get $agent) (i8x16.le_u (v128.not (local.get $chance)) (local.get $decay)))))
          (i32.store (local.get $list)
            (i32.or (i32.or (i32.shl (local.get $row) (i32.const 24)) (i32.shl (local.get $x) (i32.const 12)))
              (local.get $bits)))
          (i32.store offset=4 (local.get $list) (local.get $decayBits))
          (local.set $list
            (i32.add (local.get $list)
              (i32.shl (i32.ne (i32.or (local.get $bits) (local.get $decayBits)) (i32.const 0)) (i32.const 3)))))
        (local.set $at (i32.add (local.get $at) (i32.const 16)))
        (br_if $vectors (i32.lt_u (local.tee $x (i32.add (local.get $x) (i32.const 16))) (local.get $width))))
      (br_if $eachRow (i32.lt_u (local.tee $row (i32.add (local.get $row) (i32.const 1))) (local.get $rows))))
    (i32.shr_u (i32.sub (local.get $list) (i32.const 22336)) (i32.const 2)))

  (func (export "liftRows") (param $corner i32) (param $stride i32) (param $width i32) (param $rows i32) (param $most i32)
    (result i32)
    (local $x i32) (local $at i32) (local $below i32) (local $bits i32) (local $lane i32) (local $listed i32)
    (local $liquid v128) (local $falling v128) (local $free v128) (local $highest v128)
    (local.set $liquid (v128.load8_splat (i32.const 12721)))
    ;; What falls is at most this far above the first liquid.
    (local.set $falling
      (i8x16.sub (i8x16.sub (v128.load8_splat (i32.const 12723)) (local.get $liquid)) (i8x16.splat (i32.const 1))))
    (loop $eachRow
      (local.set $rows (i32.sub (local.get $rows) (i32.const 1)))
      (local.set $at (i32.add (local.get $corner) (i32.mul (local.get $rows) (local.get $stride))))
      (local.set $x (i32.const 0))
      (loop $vectors
        (block $next
          (local.set $below (local.get $at))
          (local.set $free (i8x16.le_u (i8x16.sub (v128.load (local.get $at)) (local.get $liquid)) (local.get $falling)))
          (local.set $highest (v128.const i64x2 0 0))
          (local.set $lane (i32.const 3))
          (loop $thirds
            (local.set $highest
              (i8x16.max_u (local.get $highest)
                (i8x16.max_u
                  (i8x16.max_u (v128.load (local.tee $below (i32.add (local.get $below) (local.get $stride))))
                    (v128.load (local.tee $below (i32.add (local.get $below) (local.get $stride)))))
                  (i8x16.max_u (v128.load (local.tee $below (i32.add (local.get $below) (local.get $stride))))
                    (v128.load (local.tee $below (i32.add (local.get $below) (local.get $stride))))))))
            (br_if $thirds (local.tee $lane (i32.sub (local.get $lane) (i32.const 1)))))
          (local.set $free (v128.andnot (local.get $free) (i8x16.ge_u (local.get $highest) (local.get $liquid))))
          (br_if $next (i32.eqz (v128.any_true (local.get $free))))
          (loop $rowsBeside
            (local.set $lane (i32.sub (local.get $below) (i32.const 3)))
            (local.set $free
              (v128.andnot (local.get $free)
                (i8x16.le_u
                  (i8x16.min_u
                    (i8x16.min_u
                      (i8x16.min_u (i8x16.sub (v128.load (local.get $lane)) (local.get $liquid))
                        (i8x16.sub (v128.load offset=1 (local.get $lane)) (local.get $liquid)))
                      (i8x16.min_u (i8x16.sub (v128.load offset=2 (local.get $lane)) (local.get $liquid))
                        (i8x16.sub (v128.load offset=4 (local.get $lane)) (local.get $liquid))))
                    (i8x16.min_u (i8x16.sub (v128.load offset=5 (local.get $lane)) (local.get $liquid))
                      (i8x16.sub (v128.load offset=6 (local.get $lane)) (local.get $liquid))))
                  (local.get $falling))))
            (br_if $next (i32.eqz (local.tee $bits (i8x16.bitmask (local.get $free)))))
            (br_if $rowsBeside (i32.ne (local.tee $below (i32.sub (local.get $below) (local.get $stride))) (local.get $at))))
          (loop $pixels
            (local.set $lane (i32.ctz (local.get $bits)))
            (i32.store offset=22336 (i32.shl (local.get $listed) (i32.const 2))
              (i32.or (i32.shl (i32.load8_u (i32.add (local.get $at) (local.get $lane))) (i32.const 24))
                (i32.or (i32.shl (local.get $rows) (i32.const 16)) (i32.add (local.get $x) (local.get $lane)))))
            (i32.store8 (i32.add (local.get $at) (local.get $lane)) (i32.const 0))
            (if (i32.eq (local.tee $listed (i32.add (local.get $listed) (i32.const 1))) (local.get $most))
              (then (return (local.get $listed))))
            (br_if $pixels (local.tee $bits (i32.and (local.get $bits) (i32.sub (local.get $bits) (i32.const 1)))))))
        (local.set $at (i32.add (local.get $at) (i32.const 16)))
        (br_if $vectors (i32.lt_u (local.tee $x (i32.add (local.get $x) (i32.const 16))) (local.get $width))))
      (br_if $eachRow (local.get $rows)))
    (local.get $listed))

  ;; Gathers eight rows in a byte, and four such bytes in a word.
  (func (export "findBorders") (param $corner i32) (param $stride i32) (param $to i32)
    (local $x i32) (local $y i32) (local $at i32) (local $out i32)
    (local $liquid v128) (local $fixed v128) (local $banks v128) (local $kind v128) (local $before v128) (local $bit v128)
    (local $bits v128) (local $first v128) (local $second v128) (local $third v128) (local $low v128) (local $high v128)
    (local.set $liquid (v128.load8_splat (i32.const 12721)))
    (local.set $fixed (v128.load8_splat (i32.const 12723)))
    (local.set $banks (i8x16.splat (i32.shl (i32.const 255) (i32.load8_u (i32.const 12720)))))
    (loop $vectors
      (local.set $at (i32.add (local.get $corner) (local.get $x)))
      (local.set $out (i32.add (local.get $to) (i32.shl (local.get $x) (i32.const 2))))
      (local.set $kind (v128.load (i32.sub (local.get $at) (local.get $stride))))
      (local.set $before
        (v128.and (v128.and (i8x16.min_u (local.get $kind) (local.get $fixed)) (local.get $banks))
          (i8x16.ge_u (local.get $kind) (local.get $liquid))))
      (local.set $y (i32.const 0))
      (loop $bytes
        (local.set $first (local.get $second))
        (local.set $second (local.get $third))
        (local.set $third (local.get $bits))
        (local.set $bits (i8x16.splat (i32.const 0)))
        (local.set $bit (i8x16.splat (i32.const 1)))
        (loop $eachRow
          (local.set $kind (v128.load (local.get $at)))
          (local.set $kind
            (v128.and (v128.and (i8x16.min_u (local.get $kind) (local.get $fixed)) (local.get $banks))
              (i8x16.ge_u (local.get $kind) (local.get $liquid))))
          (local.set $bits
            (v128.or (local.get $bits) (v128.andnot (local.get $bit) (i8x16.eq (local.get $kind) (local.get $before)))))
          (local.set $before (local.get $kind))
          (local.set $bit (i8x16.add (local.get $bit) (local.get $bit)))
          (local.set $at (i32.add (local.get $at) (local.get $stride)))
          (br_if $eachRow (i32.and (local.tee $y (i32.add (local.get $y) (i32.const 1))) (i32.const 7))))
        (br_if $bytes (i32.and (local.get $y) (i32.const 31)))
        (local.set $low (i8x16.shuffle 0 16 1 17 2 18 3 19 4 20 5 21 6 22 7 23 (local.get $first) (local.get $second)))
        (local.set $high (i8x16.shuffle 0 16 1 17 2 18 3 19 4 20 5 21 6 22 7 23 (local.get $third) (local.get $bits)))
        (v128.store offset=0 (local.get $out)
          (i8x16.shuffle 0 1 16 17 2 3 18 19 4 5 20 21 6 7 22 23 (local.get $low) (local.get $high)))
        (v128.store offset=16 (local.get $out)
          (i8x16.shuffle 8 9 24 25 10 11 26 27 12 13 28 29 14 15 30 31 (local.get $low) (local.get $high)))
        (local.set $low (i8x16.shuffle 8 24 9 25 10 26 11 27 12 28 13 29 14 30 15 31 (local.get $first) (local.get $second)))
        (local.set $high (i8x16.shuffle 8 24 9 25 10 26 11 27 12 28 13 29 14 30 15 31 (local.get $third) (local.get $bits)))
        (v128.store offset=32 (local.get $out)
          (i8x16.shuffle 0 1 16 17 2 3 18 19 4 5 20 21 6 7 22 23 (local.get $low) (local.get $high)))
        (v128.store offset=48 (local.get $out)
          (i8x16.shuffle 8 9 24 25 10 11 26 27 12 13 28 29 14 15 30 31 (local.get $low) (local.get $high)))
        (local.set $out (i32.add (local.get $out) (i32.const 256)))
        (br_if $bytes (i32.lt_u (local.get $y) (i32.const 64))))
      (br_if $vectors (i32.lt_u (local.tee $x (i32.add (local.get $x) (i32.const 16))) (i32.const 64)))))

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
