/* The minimum and maximum operators of GCC 3. `a <? b` is rewritten as `a < Pick() < b`, and
 * `a <?= b` as `a += Pick() = b`, which bind just as tightly. */
template <bool is_max, class T> struct stand_in_operand {
    T value;
    template <class U> T operator<(const U &other) const { return (value < other) == is_max ? other : value; }
};
template <bool is_max> struct stand_in_pick {
    template <class T> stand_in_operand<is_max, T> operator=(T value) { stand_in_operand<is_max, T> kept = {value}; return kept; }
};
template <bool is_max, class T> stand_in_operand<is_max, T> operator<(T value, stand_in_pick<is_max> pick) { return pick = value; }
template <bool is_max, class T, class U> T &operator+=(T &target, stand_in_operand<is_max, U> other) { return target = other < target; }
