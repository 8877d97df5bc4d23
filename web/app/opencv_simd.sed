# OpenCV 4.6 was written before WebAssembly had these instructions, and spends several on each. This edits its
# intrin_wasm.hpp so that a function returns at once, after the brace on the line below its name.
s/wasm_f32x4_\(min\|max\))$/wasm_f32x4_p\1)/
s/wasm_v128_bitselect(b.val, a.val, wasm_##suffix##_gt(a.val, b.val))/wasm_##suffix##_min(a.val, b.val)/
s/wasm_v128_bitselect(a.val, b.val, wasm_##suffix##_gt(a.val, b.val))/wasm_##suffix##_max(a.val, b.val)/
s/_MINMAX_U_INIT_FUNC(\(v_uint[0-9x]*\), i\([0-9x]*\),.*/_MINMAX_S_INIT_FUNC(\1, u\2)/
/^inline int v_signmask(const _Tpvec& a)/{n;s/{/{ if (_Tpvec::nlanes == 4) return wasm_i32x4_bitmask(a.val);/}
/^inline v_int32x4 v_round(const v_float32x4& a)/{n;s/{/{ return v_int32x4(wasm_i32x4_trunc_sat_f32x4(wasm_f32x4_nearest(a.val)));/}
/^inline v_int32x4 v_dotprod(const v_int16x8& a, const v_int16x8& b)/{n;s/{/{ return v_int32x4(wasm_i32x4_dot_i16x8(a.val, b.val));/}
/^inline v_int16x8 v_pack(const v_int32x4&/{n;s/{/{ return v_int16x8(wasm_i16x8_narrow_i32x4(a.val, b.val));/}
/^inline v_uint8x16 v_pack_u(const v_int16x8&/{n;s/{/{ return v_uint8x16(wasm_u8x16_narrow_i16x8(a.val, b.val));/}
/^inline v_uint16x8 v_pack_u(const v_int32x4&/{n;s/{/{ return v_uint16x8(wasm_u16x8_narrow_i32x4(a.val, b.val));/}
/^inline v_uint8x16 v_pack(const v_uint16x8&/{n;s/{/{ const v128_t top = wasm_i16x8_splat(255); return v_uint8x16(wasm_u8x16_narrow_i16x8(wasm_u16x8_min(a.val, top), wasm_u16x8_min(b.val, top)));/}
/^inline v_uint16x8 v_pack(const v_uint32x4&/{n;s/{/{ const v128_t top = wasm_i32x4_splat(65535); return v_uint16x8(wasm_u16x8_narrow_i32x4(wasm_u32x4_min(a.val, top), wasm_u32x4_min(b.val, top)));/}
/^inline void v_pack_u_store(uchar\* ptr/{n;s/{/{ return wasm_v128_store64_lane(ptr, wasm_u8x16_narrow_i16x8(a.val, a.val), 0);/}
