#include "panels/batch_panels.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "session/batch_session.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace modescope {
namespace {

class BatchQuestion : public QFrame {
public:
    explicit BatchQuestion(BatchSession& session) : m_session(session)
    {
        setProperty("role", "notice");
        m_rate->setAccessibleName(Text::tr("Missing sample rate"));
        m_rate->setAlignment(Qt::AlignRight);
        m_rate->setFixedWidth(fontMetrics().horizontalAdvance("000000000000"));
        m_channel->setAccessibleName(Text::tr("Channel to analyse"));
        m_channel->setPlaceholderText(Text::tr("Choose a channel"));
        m_channel->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        m_channel->setMinimumContentsLength(18);
        m_use->setProperty("role", "primary");
        auto* row = new QHBoxLayout;
        for (QWidget* part : std::initializer_list<QWidget*>{m_rate, m_hertz, m_channel, m_use})
            row->addWidget(part);
        row->addStretch();
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(12, 8, 12, 8);
        column->addWidget(m_text);
        column->addLayout(row);
        hide();

        connect(&session, &BatchSession::rowsChanged, this, &BatchQuestion::ask);
        connect(m_rate, &QLineEdit::textChanged, this, &BatchQuestion::check);
        connect(m_channel, &QComboBox::currentIndexChanged, this, &BatchQuestion::check);
        connect(m_use, &QPushButton::clicked, this, &BatchQuestion::answer);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        isEnter ? m_use->click() : QFrame::keyPressEvent(event);
    }

private:
    void ask()
    {
        const Question& question = m_session.question();
        if (question == m_asked)
            return;
        m_asked = question;
        QStringList sentences;
        if (question.lacksRate)
            sentences +=
                Text::tr("How fast were they sampled? Some do not state it, and every frequency depends on it.");
        if (!question.channels.empty())
            sentences += Text::tr("Which channel is to be analysed? Some have several.");
        sentences +=
            Text::tr("The answer holds for all files that leave it open, such as %1.").arg(m_session.fileInQuestion());
        m_text->setText(sentences.join(' '));
        if (!question.lacksRate)
            m_rate->clear();
        m_channel->clear();
        for (const auto& [name, choice] : question.channels)
            m_channel->addItem(QString::fromStdString(name), QString::fromStdString(choice));
        m_rate->setVisible(question.lacksRate);
        m_hertz->setVisible(question.lacksRate);
        m_channel->setVisible(!question.channels.empty());
        setVisible(question.isAsked());
        check();
        if (isVisible() && !qobject_cast<QLineEdit*>(window()->focusWidget()))
            (question.lacksRate ? static_cast<QWidget*>(m_rate) : m_channel)->setFocus();
    }

    [[nodiscard]] std::optional<double> rateHz() const
    {
        return widgets::numberIn(m_rate->text(), lowestRateHz, highestRateHz);
    }

    void check()
    {
        m_use->setEnabled((!m_asked.lacksRate || rateHz()) &&
                          (m_asked.channels.empty() || m_channel->currentIndex() >= 0));
    }

    void answer()
    {
        BatchSettings settings = m_session.settings.get();
        if (m_asked.lacksRate)
            settings.reading.spec.rateHz = rateHz();
        if (!m_asked.channels.empty())
            settings.reading.channels = {m_channel->currentData().toString().toStdString()};
        parentWidget()->setFocus(); // or it would pass to a setting, where an arrow key changes the result
        m_session.settings.set(settings);
    }

    BatchSession& m_session;
    Question m_asked;
    QLabel* m_text = widgets::paragraph();
    QLineEdit* m_rate = new QLineEdit;
    QLabel* m_hertz = widgets::label("Hz");
    QComboBox* m_channel = new QComboBox;
    QPushButton* m_use = new QPushButton(Text::tr("Use for all"));
};

} // namespace

QWidget* batchQuestion(BatchSession& session)
{
    return new BatchQuestion(session);
}

} // namespace modescope
