package cairn.load;

import cairn.api.Checker;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Generator;
import cairn.api.Reply;
import cairn.input.WrappedFormat;

/** Wraps what a user's plugin registers, so that each call of it goes through the {@link PluginThread}. */
final class GuardedParts {
    private GuardedParts() {}

    private record CaseCheck<C>(Checker<C> code, boolean acceptsOnlyTheReference) implements Checker<C> {
        @Override
        public void check(C c, String reference, Reply reply) {
            code.check(c, reference, reply);
        }
    }

    /** The checker of a problem that names none. */
    static <C> Checker<C> sameTokens() {
        return new CaseCheck<>((c, reference, reply) -> reply.expect("the answer", reference), true);
    }

    static <C> Format<C> format(Format<C> format, PluginOrigin origin, String id) {
        String part = "the format of " + id;
        return new WrappedFormat<>(
                origin.call(part, format::framing),
                origin.call(part, format::closingLine),
                in -> origin.call(part, () -> format.read(in)),
                (c, out) -> origin.run(part, () -> format.write(c, out)));
    }

    static <C> Checker<C> checker(Checker<C> checker, PluginOrigin origin, String id) {
        String part = "the checker of " + id;
        return new CaseCheck<>(
                (c, reference, reply) -> origin.run(part, () -> checker.check(c, reference, reply)),
                origin.call(part, checker::acceptsOnlyTheReference));
    }

    static <C> Generator<C> generator(Generator<C> generator, PluginOrigin origin, String test) {
        return (limits, dice) ->
                origin.call("the generator of the test " + test, () -> generator.generate(limits, dice));
    }

    static <C> Feature<C> feature(Feature<C> feature, PluginOrigin origin) {
        String part = "the feature " + feature.name();
        return Feature.<C>of(feature.name(), (c, limits) -> origin.call(part, () -> feature.occursIn(c, limits)))
                .decidingWhen(c -> origin.call(part, () -> feature.decides(c)))
                .onlyWhen(limits -> origin.call(part, () -> feature.appliesTo(limits)));
    }
}
