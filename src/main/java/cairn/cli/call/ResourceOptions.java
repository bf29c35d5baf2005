package cairn.cli.call;

import cairn.api.Range;
import cairn.statement.ResourceLimits;
import java.util.OptionalLong;

/** The time and memory that a call asks to have stated or packaged. */
public final class ResourceOptions {
    private ResourceOptions() {}

    public static ResourceLimits.Changes of(Invocation call) {
        return new ResourceLimits.Changes(
                ifGiven(call, Flag.TIME_LIMIT, call.millis(Flag.TIME_LIMIT, 0)),
                ifGiven(call, Flag.MEMORY_LIMIT, call.integer(Flag.MEMORY_LIMIT, 0, new Range(4, 1 << 20))));
    }

    private static OptionalLong ifGiven(Invocation call, Flag flag, long value) {
        return call.has(flag) ? OptionalLong.of(value) : OptionalLong.empty();
    }
}
