package cairn.plugin;

import cairn.api.Checker;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Generator;
import cairn.api.Input;
import cairn.api.Output;
import cairn.api.Reply;

/** Wraps what a user's plugin registers, so that each call of it goes through the {@link PluginThread}. */
final class GuardedParts {
    private GuardedParts() {}

    static <C> Format<C> format(Format<C> format, PluginOrigin origin, String id) {
        String part = "the format of " + id;
        Framing framing = origin.call(part, format::framing);
        String closingLine = origin.call(part, format::closingLine);
        return new Format<>() {
            @Override
            public String closingLine() {
                return closingLine;
            }

            @Override
            public Framing framing() {
                return framing;
            }

            @Override
            public C read(Input in) {
                return origin.call(part, () -> format.read(in));
            }

            @Override
            public void write(C c, Output out) {
                origin.run(part, () -> format.write(c, out));
            }
        };
    }

    static <C> Checker<C> checker(Checker<C> checker, PluginOrigin origin, String id) {
        String part = "the checker of " + id;
        boolean onlyTheReference = origin.call(part, checker::acceptsOnlyTheReference);
        return new Checker<>() {
            @Override
            public void check(C c, String reference, Reply reply) {
                origin.run(part, () -> checker.check(c, reference, reply));
            }

            @Override
            public boolean acceptsOnlyTheReference() {
                return onlyTheReference;
            }
        };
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
