package cairn.cli.protocol;

import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The values of {@code --protocol}: the toolkits whose calling conventions {@code validate} and {@code check} can follow. */
public enum Protocol {
    TESTLIB,
    KATTIS;

    public static Protocol of(Invocation call) {
        String name = call.value(Flag.PROTOCOL).orElse("");
        for (Protocol protocol : values()) {
            if (protocol.optionValue().equals(name)) {
                return protocol;
            }
        }
        throw new UsageException(
                Phrases.unknown("protocol", name, List.of(TESTLIB.optionValue(), KATTIS.optionValue())));
    }

    /** True if the raw arguments choose this protocol, which decides how they are parsed and how an error in them is reported. */
    public boolean isChosenIn(List<String> args) {
        return args.contains(Flag.PROTOCOL + "=" + optionValue())
                || Collections.indexOfSubList(args, List.of(Flag.PROTOCOL.toString(), optionValue())) >= 0;
    }

    public String optionValue() {
        return name().toLowerCase(Locale.ROOT);
    }
}
