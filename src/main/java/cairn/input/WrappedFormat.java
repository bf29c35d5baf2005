package cairn.input;

import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Input;
import cairn.api.Output;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** A format built from two functions, used to wrap another format's reading or writing. */
public record WrappedFormat<C>(
        Framing framing, String closingLine, Function<Input, C> reader, BiConsumer<C, Output> writer)
        implements Format<C> {
    @Override
    public C read(Input in) {
        return reader.apply(in);
    }

    @Override
    public void write(C c, Output out) {
        writer.accept(c, out);
    }
}
