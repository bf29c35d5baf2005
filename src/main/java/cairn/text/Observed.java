package cairn.text;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Input;
import cairn.api.Output;
import cairn.api.Variable;

/** A format that tells a listener each number that it reads, with its variable. */
public record Observed<C>(Format<C> format, Listener listener) implements Format<C> {
    /** Hears of a number, and of the ceiling that the format gave it ({@link Long#MAX_VALUE} for none). */
    @FunctionalInterface
    public interface Listener {
        void heard(Variable variable, long value, long atMost);
    }

    @Override
    public Framing framing() {
        return format.framing();
    }

    @Override
    public void write(C c, Output out) {
        format.write(c, out);
    }

    @Override
    public C read(Input in) {
        return format.read(new Input() {
            @Override
            public int count(Variable variable) {
                int count = in.count(variable);
                listener.heard(variable, count, Long.MAX_VALUE);
                return count;
            }

            @Override
            public long number(Variable variable, long atMost) {
                long value = in.number(variable, atMost);
                listener.heard(variable, value, atMost);
                return value;
            }

            @Override
            public void endLine() {
                in.endLine();
            }

            @Override
            public void require(boolean holds, String rule) {
                in.require(holds, rule);
            }
        });
    }
}
