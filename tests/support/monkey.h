#pragma once

#include <QStringList>

#include <random>

class QFileDialog;
class QWidget;

namespace modescope::test {

/// Works whatever control a window shows, at random and without waiting for its work.
class Monkey {
public:
    /// It opens `files` and `folders`, and saves into `output` alone.
    Monkey(unsigned seed, QStringList files, QStringList folders, QString output);

    /// One action, on the open menu or dialog if there is one. Returns what it did.
    QString act(QWidget& window);
    /// From 0 to before `count`.
    [[nodiscard]] int below(qsizetype count);

private:
    template <typename Item>
    [[nodiscard]] Item oneOf(const QList<Item>& items)
    {
        return items[below(items.size())];
    }

    QString triggerOneOf(const QWidget& menu);
    QString answer(QFileDialog& dialog);
    void work(QWidget& control);
    void type(QWidget& field);
    void point(QWidget& surface);
    void pressKey(QWidget& control);

    std::mt19937 m_random;
    QStringList m_files;
    QStringList m_folders;
    QString m_output;
    int m_saved = 0;
};

} // namespace modescope::test
