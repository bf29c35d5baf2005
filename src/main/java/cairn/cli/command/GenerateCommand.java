package cairn.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import cairn.cli.call.Destination;
import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.io.UsageException;
import cairn.io.Words;
import cairn.plugin.PosedProblem;
import cairn.plugin.TestRecipe;
import cairn.suite.TestMaker;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

final class GenerateCommand implements Command {
    @Override
    public Help help() {
        return new Help(
                "PROBLEM TEST [-o FILE]",
                "print one test's input, the same bytes that build writes",
                "bzoj1022 all-ones");
    }

    @Override
    public List<Flag> flags() {
        return List.of(Flag.OUTPUT_FILE, Flag.PROFILE, Flag.LIMIT, Flag.SEED, Flag.JOBS, Flag.PLUGIN);
    }

    @Override
    public int run(Invocation call) throws IOException {
        List<String> arguments = call.arguments(2, 2);
        byte[] input = generate(call.posed(arguments.get(0)), arguments.get(1), call.seed());
        Destination.write(call, out -> out.write(input));
        return Exit.OK;
    }

    private static <C> byte[] generate(PosedProblem<C> posed, String name, long seed) {
        Map<String, TestRecipe<C>> recipes = new LinkedHashMap<>();
        posed.parts().recipes().forEach(recipe -> recipes.put(recipe.name(), recipe));
        // The name of a built file, such as 03-all-ones.in, serves too.
        TestRecipe<C> recipe = recipes.getOrDefault(name, recipes.get(name.replaceAll("^[0-9]+-|[.]in$", "")));
        if (recipe == null) {
            throw new UsageException(Words.unknown("test", name, recipes.keySet()));
        }
        return new TestMaker<>(posed, seed, List.of())
                .make(recipe)
                .orElseThrow(() ->
                        new UsageException("the test " + name + " is impossible under the limits " + posed.limits()))
                .input()
                .text()
                .getBytes(UTF_8);
    }
}
