package cairn.support.pattern;

import java.util.List;

/** A regular expression as a tree. */
sealed interface Expression {
    /** One of these letters. */
    record Letter(String letters) implements Expression {}

    record Sequence(List<Expression> parts) implements Expression {}

    record Choice(List<Expression> options) implements Expression {}

    /** Without an upper limit, {@code most} is -1. */
    record Repeat(Expression part, int least, int most) implements Expression {}
}
