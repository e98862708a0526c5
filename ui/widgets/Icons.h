// The Fork Awesome glyphs in use, by what they mean here.

#pragma once

#include "llvm/ADT/StringRef.h"

namespace inlinescope::icon {

using Icon = llvm::StringLiteral;

inline constexpr Icon open = "\uf07c";
inline constexpr Icon folder = "\uf07b";
inline constexpr Icon file = "\uf0f6";
inline constexpr Icon paste = "\uf0ea";
inline constexpr Icon save = "\uf0c7";
inline constexpr Icon copy = "\uf24d";
inline constexpr Icon recent = "\uf1da";
inline constexpr Icon play = "\uf04b";
inline constexpr Icon pause = "\uf04c";
inline constexpr Icon first = "\uf049";
inline constexpr Icon last = "\uf050";
inline constexpr Icon previous = "\uf053";
inline constexpr Icon next = "\uf054";
inline constexpr Icon continueBack = "\uf04a";
inline constexpr Icon continueOn = "\uf04e";
inline constexpr Icon stepInto = "\uf149";
inline constexpr Icon back = "\uf060";
inline constexpr Icon forward = "\uf061";
inline constexpr Icon up = "\uf062";
inline constexpr Icon down = "\uf063";
inline constexpr Icon undo = "\uf0e2";
inline constexpr Icon redo = "\uf01e";
inline constexpr Icon reset = "\uf021";
inline constexpr Icon yes = "\uf00c";
inline constexpr Icon no = "\uf00d";
inline constexpr Icon dash = "\uf068";
inline constexpr Icon dot = "\uf111";
inline constexpr Icon ring = "\uf10c";
inline constexpr Icon add = "\uf067";
inline constexpr Icon warning = "\uf071";
inline constexpr Icon info = "\uf05a";
inline constexpr Icon failure = "\uf188";
inline constexpr Icon search = "\uf002";
inline constexpr Icon collapsed = "\uf0da";
inline constexpr Icon expanded = "\uf0d7";
inline constexpr Icon ascending = "\uf0d8";
inline constexpr Icon erase = "\uf014";
inline constexpr Icon simplify = "\uf0d0";
inline constexpr Icon fix = "\uf0ad";
inline constexpr Icon flip = "\uf0ec";
inline constexpr Icon fit = "\uf065";
inline constexpr Icon locate = "\uf05b";
inline constexpr Icon columns = "\uf0db";
inline constexpr Icon graph = "\uf0e8";
inline constexpr Icon switched = "\uf0e7";
inline constexpr Icon ban = "\uf05e";
inline constexpr Icon calls = "\uf178";
inline constexpr Icon code = "\uf121";
inline constexpr Icon lesson = "\uf19d";
inline constexpr Icon present = "\uf108";
inline constexpr Icon cost = "\uf1ec";

/// Only these are loaded, which keeps the start quick.
inline constexpr Icon all[] = {
    open,       folder,   file,     paste,   save,     copy,      recent,
    play,       pause,    first,    last,    previous, next,      continueBack,
    continueOn, stepInto, back,     forward, up,       down,      undo,
    redo,       reset,    yes,      no,      dash,     dot,       ring,
    add,        warning,  info,     failure, search,   collapsed, expanded,
    ascending,  erase,    simplify, fix,     flip,     fit,       locate,
    columns,    graph,    switched, ban,     calls,    code,      lesson,
    present,    cost};

} // namespace inlinescope::icon
