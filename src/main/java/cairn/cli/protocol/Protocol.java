package cairn.cli.protocol;

import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.support.message.Phrases;
import cairn.support.message.UsageException;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The other toolkits whose calling conventions {@code validate} and {@code check} can take on. */
public enum Protocol {
    TESTLIB,
    KATTIS;

    public static Protocol of(Invocation call) {
        String name = call.value(Flag.PROTOCOL).orElse("");
        for (Protocol protocol : values()) {
            if (protocol.word().equals(name)) {
                return protocol;
            }
        }
        throw new UsageException(Phrases.unknown("protocol", name, List.of(TESTLIB.word(), KATTIS.word())));
    }

    /** Looks at the raw arguments, because the protocol decides how they are parsed and how a fault in them is told. */
    public boolean isChosenIn(List<String> args) {
        return args.contains(Flag.PROTOCOL + "=" + word())
                || Collections.indexOfSubList(args, List.of(Flag.PROTOCOL.toString(), word())) >= 0;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
