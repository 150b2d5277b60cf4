;; The loops that visit every row, four rows at a time. Each has a twin in src/systems, and must give its results.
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

  ;; Lists at $picked the rows from $row up to $end whose cell is 1 in the map, which starts at address 0. There are 32
  ;; of them, or a larger multiple; $x and $y are the addresses of the first. A position off the map counts as its last
  ;; column or row. Returns the address after the list.
  (func (export "select")
    (param $x i32) (param $y i32) (param $row i32) (param $end i32)
    (param $shift i32) (param $lastY i32) (param $picked i32) (result i32)
    (local $lastXs v128) (local $lastYs v128) (local $cells v128) (local $near i32) (local $stop i32)
    (local.set $lastXs (i32x4.splat (i32.sub (i32.shl (i32.const 1) (local.get $shift)) (i32.const 1))))
    (local.set $lastYs (i32x4.splat (local.get $lastY)))
    (loop $groups
      (local.set $stop (i32.add (local.get $x) (i32.const 128)))
      ;; A bit of $near for each row, so that there is one hard branch in 32 rows.
      (loop $fours
        (local.set $cells
          (i32x4.add
            (i32x4.shl
              (i32x4.min_u (local.get $lastYs)
                (i32x4.shr_u (i32x4.trunc_sat_f32x4_s (v128.load (local.get $y))) (i32.const 3)))
              (local.get $shift))
            (i32x4.min_u (local.get $lastXs)
              (i32x4.shr_u (i32x4.trunc_sat_f32x4_s (v128.load (local.get $x))) (i32.const 3)))))
        (local.set $near
          (i32.or (i32.shr_u (local.get $near) (i32.const 4))
            (i32.or
              (i32.or
                (i32.shl (i32.load8_u (i32x4.extract_lane 0 (local.get $cells))) (i32.const 28))
                (i32.shl (i32.load8_u (i32x4.extract_lane 1 (local.get $cells))) (i32.const 29)))
              (i32.or
                (i32.shl (i32.load8_u (i32x4.extract_lane 2 (local.get $cells))) (i32.const 30))
                (i32.shl (i32.load8_u (i32x4.extract_lane 3 (local.get $cells))) (i32.const 31))))))
        (local.set $x (i32.add (local.get $x) (i32.const 16)))
        (local.set $y (i32.add (local.get $y) (i32.const 16)))
        (br_if $fours (i32.ne (local.get $x) (local.get $stop))))
      (if (local.get $near) (then
        (loop $bits
          (i32.store (local.get $picked) (i32.add (local.get $row) (i32.ctz (local.get $near))))
          (local.set $picked (i32.add (local.get $picked) (i32.const 4)))
          (local.set $near (i32.and (local.get $near) (i32.sub (local.get $near) (i32.const 1))))
          (br_if $bits (local.get $near)))))
      (local.set $row (i32.add (local.get $row) (i32.const 32)))
      (br_if $groups (i32.lt_u (local.get $row) (local.get $end))))
    (local.get $picked)))
