package cairn.games;

import cairn.api.Expected;
import cairn.api.Plugin;
import cairn.api.Problem;
import cairn.api.Registry;
import java.util.Locale;

/** Registers the statements, editorials and contestant-style solutions of the bundled problems. */
public final class Materials implements Plugin {
    @Override
    public void register(Registry registry) {
        registerTexts(registry, John.PROBLEM);
        solutions(registry, John.PROBLEM, Expected.ACCEPTED, "john.cpp", "Main.java", "john.py");
        solutions(
                registry,
                John.PROBLEM,
                Expected.WRONG_ANSWER,
                "plain_nim.c",
                "flag_not_reset.cpp",
                "low_bits_only.cpp",
                "any_big_pile_wins.py");
        solutions(registry, John.PROBLEM, Expected.TIME_LIMIT_EXCEEDED, "game_tree.cpp");

        registerTexts(registry, StoneGame.PROBLEM);
        solutions(registry, StoneGame.PROBLEM, Expected.ACCEPTED, "stone.cpp", "Main.java", "stone.py");
        solutions(
                registry,
                StoneGame.PROBLEM,
                Expected.WRONG_ANSWER,
                "square_overflows.c",
                "threshold_off_by_one.cpp",
                "one_stone_is_one.cpp",
                "initial_square.py");
        solutions(registry, StoneGame.PROBLEM, Expected.TIME_LIMIT_EXCEEDED, "every_count.cpp");
    }

    private void registerTexts(Registry registry, Problem<?> problem) {
        registry.statement(problem, "en", resource(problem.id() + "/statement.en.md"));
        registry.statement(problem, "zh", resource(problem.id() + "/statement.zh.md"));
        registry.editorial(problem, resource(problem.id() + "/editorial.md"));
    }

    private void solutions(Registry registry, Problem<?> problem, Expected expected, String... names) {
        String folder = problem.id() + "/solutions/" + expected.name().toLowerCase(Locale.ROOT) + "/";
        for (String name : names) {
            registry.solution(problem, expected, name, resource(folder + name));
        }
    }
}
